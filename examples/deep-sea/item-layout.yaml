# yaml-language-server: $schema=../../schemas/layout.schema.json
kind: layout

# The fronts are those of the built-in cards. Only the back is new.
extends: item-cards
back:
  draw:
    - {art: my_back, at: [4.4, 4.4, 54.7, 80.1], with: {water: accent, label: "{place_items}"}}
    - {art: symbol-item, at: [21.5, 8, 9, 9]}
    - {art: symbol-trap, at: [33, 8, 9, 9]}
