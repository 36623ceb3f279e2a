# yaml-language-server: $schema=../../schemas/art.schema.json
kind: art

drawings:
  # The built-in game has a `medallion` too. This one takes its place.
  # Its numbers run from 0 to 100 across and down, and it is scaled to fit wherever it is used.
  medallion:
    size: [100, 100]
    draw:
      # A circle is [x, y, radius].
      - {circle: [50, 50, 36], fill: cream, stroke: gold, line: 1.2}
      # One sprig, drawn ten times round the middle, makes a wreath.
      - {art: my_sprig, at: [36, 0, 28, 18], repeat: {times: 10, rotate: 36, around: [50, 50]}}
      # Each ring is a wide dark line with a narrower gold one on top.
      - {circle: [41, 56, 13], stroke: ink, line: 5.4}
      - {circle: [41, 56, 13], stroke: gold, line: 3.4}
      - {circle: [59, 56, 13], stroke: ink, line: 5.4}
      - {circle: [59, 56, 13], stroke: gold, line: 3.4}
      # A path is SVG path data: M moves the pen, L draws a line, and Z closes the shape.
      - {path: M59 41 L50.5 32 L54.5 27 L63.5 27 L67.5 32 Z, fill: white, stroke: ink, line: 1}
      - {path: M50.5 32 L67.5 32 M56 32 L59 41 L62 32 L59 27 L56 32, stroke: ink, line: 0.6}
      # Any of the Material Design icons can be drawn by its name.
      - {icon: heart, at: [33, 25, 12, 12], fill: mime, rotate: -15}

  my_sprig:
    size: [28, 18]
    draw:
      - {path: M14 9 Q18 -1 27 3 Q23 11 14 9 Z M14 9 Q22 7 27 16 Q18 18 14 9 Z, fill: my_leaf, stroke: ink, line: 0.6}
      - {circle: [10, 5.4, 3], fill: my_rose, stroke: ink, line: 0.6, repeat: {times: 5, rotate: 72, around: [10, 9.4]}}
      - {circle: [10, 9.4, 2.2], fill: gold-light, stroke: ink, line: 0.6}
