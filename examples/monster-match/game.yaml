# yaml-language-server: $schema=../../schemas/game.schema.json
# A card game of your own: your fields, your layout, your pictures. It is printed, and not played on screen.
kind: game
title: Monster Match
rules: none
decks: [monsters.yaml, helpers.yaml]

theme:
  fonts: {display: lilita-one}
  colours:
    ink: "#241B3F"
    night: "#2B2160"
    paper: "#FFF8E9"
    gold: "#FFCE45"
    # A card's `home` picks one of these.
    swamp: "#1F7046"
    cave: "#6B3FA6"
    snow: "#1B64A8"
