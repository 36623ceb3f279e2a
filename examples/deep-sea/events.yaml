# yaml-language-server: $schema=../../schemas/event-cards.schema.json
kind: event-cards
title: Events
layout: event-layout.yaml

# One of these is turned over when a diver lands on a question mark.
cards:
  - name: High Tide
    picture: my_tide
    copies: 2
    effects:
      - {do: forward, who: on_blue, amount: 4}

  - name: Whirlpool
    picture: my_whirlpool
    copies: 2
    effects:
      - {do: move_star}
      - {do: pass_stars, direction: left}

  - name: Friendly Fish
    picture: my_fish
    copies: 2
    effects:
      - {do: draw, who: everyone}
      - {do: forward, amount: 2}
