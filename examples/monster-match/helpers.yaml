# yaml-language-server: $schema=../../schemas/custom-cards.schema.json
kind: custom-cards
title: How to play
layout: helper-layout.yaml
fields:
  heading: text
  text: text
cards:
  - heading: How to play
    text: |
      Deal the monsters face down. The youngest looks at their top card and calls **fright** [ghost], **speed** [run-fast] or **giggles** [emoticon-excited].

      All turn a card over. The highest number takes the cards, and calls next. A tie goes to whoever called.

      Win by taking *every* monster.
