# yaml-language-server: $schema=../../schemas/custom-cards.schema.json
kind: custom-cards
title: Monsters
layout: monster-layout.yaml

# What every card has. A slip in a name, a number or a home is caught before you print.
fields:
  name: text
  picture: image
  home: [swamp, cave, snow]
  fright: number
  speed: number
  giggles: number
  power: text
  rare: flag

cards:
  - name: Gloop
    picture: art/gloop.svg
    home: swamp
    fright: 4
    speed: 1
    giggles: 9
    power: Too sticky to beat. You win a **tie**.
    copies: 3

  - name: Bog Hopper
    picture: art/bog-hopper.svg
    home: swamp
    fright: 2
    speed: 8
    giggles: 5
    power: Add **2** [run-fast] against a *snow* monster.
    copies: 3

  - name: Flitter
    picture: art/flitter.svg
    home: cave
    fright: 6
    speed: 9
    giggles: 2
    power: If you lose, you still **choose** next.
    copies: 3

  - name: Old Grumble
    picture: art/old-grumble.svg
    home: cave
    fright: 10
    speed: 3
    giggles: 1
    power: Growl out loud to add **3** [ghost].
    rare: yes

  - name: Snuffle
    picture: art/snuffle.svg
    home: snow
    fright: 5
    speed: 4
    giggles: 7
    power: Add **2** [emoticon-excited] against a *cave* monster.
    copies: 3

  - name: Pip
    picture: art/pip.svg
    home: snow
    fright: 1
    speed: 6
    giggles: 10
    power: So small that it beats any **10**.
    rare: yes
