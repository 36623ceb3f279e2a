# yaml-language-server: $schema=../../schemas/layout.schema.json
kind: layout

# The same back as in item-layout.yaml, in another colour.
extends: event-cards
back:
  draw:
    - {art: my_back, at: [4.4, 4.4, 54.7, 80.1], with: {water: track, label: "{place_events}"}}
    - {art: symbol-event, at: [26.25, 7, 11, 11]}
