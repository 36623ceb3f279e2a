kind: game
title: Own
rules: none
decks: [cards.yaml, plain.yaml]
theme:
  colours: {sun: "#FFCC00"}
