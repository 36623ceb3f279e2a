# yaml-language-server: $schema=../../schemas/layout.schema.json
kind: layout
extends: base-layout.yaml
front:
  draw:
    - {box: [3, 3, 57.5, 82.9], radius: 2.6, fill: paper}
    - {text: "{heading}", at: [6, 6, 51.5, 10], font: display, size: 20, align: centre, fill: cave}
    - {text: "{text}", at: [7, 18, 49.5, 64], size: 11, valign: top, leading: 1.3, markup: true}
