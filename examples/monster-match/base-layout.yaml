# yaml-language-server: $schema=../../schemas/layout.schema.json
# What both decks share. Lengths are millimetres from the top left.
kind: layout
size: poker
front:
  border: night
back:
  border: night
  draw:
    - {image: art/eyes.svg, at: [4.4, 4.4, 54.7, 80.1], fit: cover, radius: 2.4}
    - {box: [4.4, 4.4, 54.7, 80.1], radius: 2.4, stroke: gold, line: 0.5}
    - {text: "{game}", at: [9, 32, 45.5, 25], font: display, size: 32, align: centre, leading: 1, fill: gold, stroke: night, line: 2.4}
