# yaml-language-server: $schema=../../schemas/star-board.schema.json
kind: star-board
size: [380, 270]  # Millimetres across and down. It is split over as many sheets as it needs.
square_size: 26
track_width: 11

# One loop, in the shape of a fish. `at` is a square's centre, and `next` is the id of the square after it.
# The track is drawn from these, so moving a square moves the picture and the game together.
squares:
  - {id: 0, type: start, at: [32, 135], next: 1, size: 44}
  - {id: 1, type: plain, at: [52, 95], next: 2}
  - {id: 2, type: blue, at: [76, 68], next: 3}
  - {id: 3, type: star, at: [106, 49], next: 4, number: 1, size: 30}
  - {id: 4, type: plain, at: [140, 40], next: 5}
  - {id: 5, type: event, at: [175, 40], next: 6}
  - {id: 6, type: blue, at: [209, 50], next: 7}
  - {id: 7, type: plain, at: [238, 70], next: 8}
  - {id: 8, type: star, at: [262, 96], next: 9, number: 2, size: 30}
  - {id: 9, type: blue, at: [293, 82], next: 10}
  - {id: 10, type: plain, at: [318, 57], next: 11}
  - {id: 11, type: star, at: [349, 36], next: 12, number: 3, size: 30}
  - {id: 12, type: plain, at: [354, 72], next: 13}
  - {id: 13, type: blue, at: [340, 104], next: 14}
  - {id: 14, type: event, at: [327, 135], next: 15}
  - {id: 15, type: plain, at: [340, 166], next: 16}
  - {id: 16, type: blue, at: [354, 198], next: 17}
  - {id: 17, type: star, at: [349, 234], next: 18, number: 4, size: 30}
  - {id: 18, type: plain, at: [318, 213], next: 19}
  - {id: 19, type: blue, at: [293, 188], next: 20}
  - {id: 20, type: star, at: [262, 174], next: 21, number: 5, size: 30}
  - {id: 21, type: plain, at: [238, 200], next: 22}
  - {id: 22, type: event, at: [209, 220], next: 23}
  - {id: 23, type: blue, at: [175, 230], next: 24}
  - {id: 24, type: plain, at: [140, 230], next: 25}
  - {id: 25, type: star, at: [106, 221], next: 26, number: 6, size: 30}
  - {id: 26, type: blue, at: [76, 202], next: 27}
  - {id: 27, type: plain, at: [52, 175], next: 0}

# Drawn under the track. It changes nothing in play.
scenery:
  # The deep water, and the sea bed.
  - {path: M0 120 Q95 90 190 120 T380 120 V270 H0 Z, fill: my_deep}
  - {path: M0 245 Q95 230 190 252 T380 250 V270 H0 Z, fill: my_sand}
  - {art: my_weed, at: [6, 205, 33, 55]}
  - {art: my_weed, at: [42, 225, 24, 40]}
  - {art: my_weed, at: [258, 215, 30, 50]}
  - {art: my_bubbles, at: [12, 45, 22, 44]}
  - {art: my_bubbles, at: [268, 16, 16, 32]}
  - {icon: fish, at: [36, 10, 20, 20], fill: accent, repeat: {times: 2, move: [22, 10]}}
  # The big fish: its body, its gill and its eye.
  - path: >-
      M32 135 L52 95 L76 68 L106 49 L140 40 L175 40 L209 50 L238 70 L262 96 L293 82 L318 57 L349 36 L354 72 L327 135
      L354 198 L349 234 L318 213 L293 188 L262 174 L238 200 L209 220 L175 230 L140 230 L106 221 L76 202 L52 175 Z
    fill: event-sky
  - {path: M112 85 Q134 135 112 185 M282 122 L312 108 M284 135 H306 M282 148 L312 162, stroke: event, line: 3}
  - {circle: [90, 116, 13], fill: white, stroke: ink, line: 1}
  - {circle: [88, 116, 5.5]}
  - {path: M68 152 Q82 168 100 156, stroke: ink, line: 2}
  - {art: logo, at: [130, 78, 108, 98]}
