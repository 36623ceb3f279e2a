# yaml-language-server: $schema=../../schemas/art.schema.json
# A drawing has a size of its own, and is scaled to fit wherever it is used. Each line is drawn over those
# before it. `at`, `box` and `oval` are [left, top, width, height], and `circle` is [x, y, radius].
kind: art

drawings:
  # These have the names of built-in drawings, and so take their places: on paper and in the viewer.
  star-chip:
    size: [21, 21]
    draw:
      - {circle: [10.5, 10.5, 10.2], fill: night}
      - {art: my_pearl, at: [2.5, 2.5, 16, 16]}

  sign-star:
    size: [18, 18]
    with: {label: ""}
    draw:
      - {circle: [9, 9.5, 7.5], fill: my_pearl, stroke: ink, line: 0.7}
      - {text: "{label}", at: [4.6, 5.2, 8.8, 8.8], font: display, size: 23, align: centre}

  effect-move_star:
    size: [52, 18]
    draw:
      - {art: my_pearl, at: [1, 2, 14, 14]}
      - {art: sign-die, at: [20, 0.4, 9, 9]}
      - {icon: arrow-right-bold, at: [19, 8, 11, 11]}
      - {art: my_shell, at: [33, 0, 18, 18]}

  symbol-blue:
    size: [12, 12]
    draw: [{icon: waves, at: [0, 0, 12, 12], fill: white}]

  # The board draws each of its squares as square-TYPE.
  square-blue:
    size: [28, 28]
    draw:
      - {circle: [14, 14, 13.65], fill: blue, stroke: ink, line: 0.7}
      - {art: symbol-blue, at: [5, 5, 18, 18]}

  square-plain:
    size: [28, 28]
    draw: [{circle: [14, 14, 13.65], fill: white, stroke: ink, line: 0.7}]

  square-star:
    size: [34, 34]
    draw:
      - {circle: [17, 17, 16.6], fill: yellow, stroke: ink, line: 0.8}
      - {art: my_shell, at: [7, 12, 20, 20]}
      - {text: "{number}", at: [10, 1.5, 14, 11], font: display, size: 28, align: centre}

  square-start:
    size: [44, 44]
    draw:
      - {circle: [22, 22, 21.6], fill: white, stroke: ink, line: 0.8}
      - {art: symbol-start, at: [11, 4, 22, 22]}
      - {text: "{start}", at: [6, 26, 32, 10], font: display, size: 26, align: centre}

  symbol-start:
    size: [12, 12]
    draw: [{icon: sail-boat, at: [1, 0.5, 10, 10]}]

  logo:
    size: [100, 90]
    draw:
      - {art: my_shell, at: [14, 0, 72, 66]}
      - {art: my_pearl, at: [32, 27, 36, 36]}
      - {text: "{game}", at: [0, 65, 100, 25], font: display, size: 64, align: centre, fill: white, stroke: ink, line: 2.4}

  # The rest are new.
  my_pearl:
    size: [40, 40]
    draw:
      - {circle: [20, 20, 19], fill: my_pearl, stroke: ink, line: 1.6}
      - {art: face-happy, at: [6, 13, 28, 17]}

  my_shell:
    size: [60, 55]
    draw:
      - {box: [19, 44, 22, 10], radius: 3, fill: pink, stroke: ink, line: 1.4}
      # One rib, turned five times about the hinge.
      - path: M30 50 L23 12 A7 7 0 0 1 37 12 Z
        fill: pink
        stroke: ink
        line: 1.4
        rotate: -36
        around: [30, 50]
        repeat: {times: 5, rotate: 18, around: [30, 50]}

  my_bubbles:
    size: [12, 24]
    draw:
      - {circle: [7, 5, 4], stroke: white, line: 0.9}
      - {circle: [3.5, 14, 2.5], stroke: white, line: 0.9}
      - {circle: [7.5, 21, 1.6], stroke: white, line: 0.9}

  my_weed:
    size: [24, 40]
    draw: [{path: M6 39 q-6 -7 0 -14 t0 -14 M13 39 q6 -9 0 -18 t0 -18 M19 39 q5 -5 1 -10 t1 -10, stroke: my_weed, line: 3}]

  # Names in braces, such as {water}, are filled in by the `with` of whatever uses the drawing.
  my_back:
    size: [54.7, 80.1]
    draw:
      - {box: [0, 0, 54.7, 80.1], radius: 2.4, fill: "{water}", stroke: my_sand, line: 0.5}
      - {art: my_bubbles, at: [3, 12, 6, 12], repeat: {times: 2, move: [42.5, 8]}}
      - {art: logo, at: [4.35, 17, 46, 42]}
      - {box: [5.35, 64.2, 44, 9.6], radius: 4.8, fill: night}
      - {text: "{label}", at: [7.6, 64.8, 39.5, 8.4], font: display, size: 14, align: centre, fill: white}

  my_porthole:
    size: [120, 100]
    draw:
      - {circle: [60, 52, 45], fill: gold, stroke: ink, line: 2}
      - {circle: [60, 11.5, 1.7], repeat: {times: 12, rotate: 30, around: [60, 52]}}
      - {circle: [60, 52, 36], fill: blue-light, stroke: ink, line: 2}
      - {icon: "{icon}", at: [34, 26, 52, 52], fill: night}
      - {art: my_bubbles, at: [0, 64, 16, 32], repeat: {times: 2, move: [104, -60]}}

  # The cards' pictures. For another, copy a line and name any of the Material Design icons.
  my_flippers: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: diving-flippers}}]}
  my_dolphin: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: dolphin}}]}
  my_submarine: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: submarine}}]}
  my_turtle: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: turtle}}]}
  my_chest: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: treasure-chest}}]}
  my_jellyfish: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: jellyfish}}]}
  my_shark: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: shark}}]}
  my_hook: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: hook}}]}
  my_tide: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: waves-arrow-up}}]}
  my_whirlpool: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: weather-hurricane}}]}
  my_fish: {size: [120, 100], draw: [{art: my_porthole, at: [0, 0, 120, 100], with: {icon: fish}}]}
