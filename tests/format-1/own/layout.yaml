kind: layout
extends: base.yaml
front:
  add:
    - {id: name, text: "{name}", at: [5, 5, 40, 9], markup: true, font: bold-italic}
    - {image: "{art}", at: [5, 20, 9, 9], fit: cover, radius: 1, if: rare}
back:
  draw:
    - {text: "{attack_power}", at: [5, 5, 40, 9], fill: "{suit}"}
