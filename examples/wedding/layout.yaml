# yaml-language-server: $schema=../../schemas/layout.schema.json
kind: layout

# The fronts are those of the built-in cards. Only the back is new.
extends: party-cards

# A card is 63.5 mm wide and 88.9 mm tall. `at` and `box` are [left, top, width, height] in millimetres.
# Each line is drawn over the ones before it.
back:
  border: plum
  draw:
    - {box: [4.4, 4.4, 54.7, 80.1], radius: 2.4, fill: plum-light, stroke: gold, line: 0.5}
    - {art: medallion, at: [7.75, 8.5, 48, 48]}
    # A name in braces stands for the game's title, or for one of the words in game.yaml.
    - {text: "{game}", at: [7, 58.5, 49.5, 11], font: display, size: 21, align: centre, fill: gold}
    - {icon: heart, at: [24.25, 70.4, 3, 3], fill: my_rose, repeat: {times: 3, move: [6, 0]}}
    - {text: "{my_dedication}", at: [7, 74.5, 49.5, 7], font: italic, size: 11, align: centre, fill: gold-light}
