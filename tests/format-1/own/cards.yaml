kind: custom-cards
layout: layout.yaml
fields: {Name: text, Attack power: number, suit: [sun, accent], rare: flag, art: image}
optional: [art]
cards:
  - {name: "**Ace** [heart]", attack_power: 007, suit: sun, rare: yes, art: dot.svg}
  - {name: Two, attack_power: 2, suit: accent, copies: 2}
