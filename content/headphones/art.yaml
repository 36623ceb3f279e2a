# yaml-language-server: $schema=../../schemas/art.schema.json
kind: art

drawings:
  # Each colour has a symbol, a pattern and a label. The symbols look the same upside down.
  # The low-ink look drops tints, so each pattern has a part that stands out from its ground.
  symbol-red:
    size: [20, 20]
    with: {paint: red-symbol}
    draw: [{path: M13.6 0 L2.6 12 H8.8 L6.4 20 L17.4 8 H11.2 Z, fill: "{paint}"}]
  symbol-blue:
    size: [20, 20]
    with: {paint: blue-symbol}
    draw: [{circle: [10, 10, 6.3], stroke: "{paint}", line: 4}]
  symbol-green:
    size: [20, 20]
    with: {paint: green-symbol}
    draw: [{path: M10 0 Q12.2 7.8 20 10 Q12.2 12.2 10 20 Q7.8 12.2 0 10 Q7.8 7.8 10 0 Z, fill: "{paint}"}]

  pattern-red:
    size: [64, 90]
    draw:
      - {box: [0, 0, 64, 90], fill: red}
      - path: M0 -3 l8 6 8 -6 8 6 8 -6 8 6 8 -6 8 6 8 -6 v3.6 l-8 6 -8 -6 -8 6 -8 -6 -8 6 -8 -6 -8 6 -8 -6 Z
        fill: red-dark
        repeat: {times: 13, move: [0, 7.2]}
      - {path: M0 0.6 l8 6 8 -6 8 6 8 -6 8 6 8 -6 8 6 8 -6, stroke: red-light, line: 0.25, repeat: {times: 13, move: [0, 7.2]}}
  pattern-blue:
    size: [64, 90]
    draw:
      - {box: [0, 0, 64, 90], fill: blue}
      - repeat: {times: 11, move: [0, 8]}
        group:
          - {circle: [4, 5, 2.5], fill: blue-dark, repeat: {times: 8, move: [8, 0]}}
          - {circle: [8, 9, 0.7], fill: blue-light, repeat: {times: 7, move: [8, 0]}}
  pattern-green:
    size: [64, 90]
    draw:
      - {box: [0, 0, 64, 90], fill: green}
      - repeat: {times: 8, move: [0, 11.6]}
        group:
          - {path: M3 -1.4 h5.8 v11.6 h5.8 v-5.8 h-11.6 Z, fill: green-dark, repeat: {times: 5, move: [11.6, 0]}}
          - {star: [5.9, 7.3, 1.5, 0.45], points: 4, fill: green-symbol, repeat: {times: 5, move: [11.6, 0]}}
          - {star: [11.7, 1.5, 1.5, 0.45], points: 4, fill: green-symbol, repeat: {times: 5, move: [11.6, 0]}}

  label:
    size: [15, 6]
    draw:
      - {if: colour = red, text: "{colour_red}", at: [0, 0, 15, 6], font: display, fill: white, align: centre}
      - {if: colour = blue, text: "{colour_blue}", at: [0, 0, 15, 6], font: display, fill: white, align: centre}
      - {if: colour = green, text: "{colour_green}", at: [0, 0, 15, 6], font: display, fill: white, align: centre}

  chip:
    size: [20, 20]
    draw:
      - {circle: [10, 10, 9.4], fill: "{colour}", stroke: white, line: 1.2}
      - {art: "symbol-{colour}", at: [3, 3, 14, 14]}

  # A left cup. Turn it round for the right.
  earcup:
    size: [36, 48]
    draw:
      - {box: [21, 1, 14, 46], radius: 7, fill: slate, stroke: ink, line: 1.6}
      - {path: M30.6 8 V40, stroke: steel, line: 1.8}
      - {path: M22 5 C8 5 1 12 1 24 C1 36 8 43 22 43 Z, fill: "{colour}"}
      - {path: M22 5 H18 V43 H22 Z, fill: "{colour}-dark"}
      - {path: M22 5 C8 5 1 12 1 24 C1 36 8 43 22 43 Z, stroke: ink, line: 1.6}
      - {box: [20, 3, 5, 42], radius: 2.5, fill: "{colour}-light", stroke: ink, line: 1.6}
      - {art: "symbol-{colour}", at: [2.8, 16, 16, 16]}

  headphones:
    size: [100, 100]
    with: {left: red, right: blue}
    draw:
      # A white keyline, so that they stand out on any ground.
      - {path: M12 46 C10 20 27 4 50 4 C73 4 90 20 88 46 H78 C79 30 68 20 50 20 C32 20 21 30 22 46 Z, fill: white, stroke: white, line: 5.4}
      - {path: M17 44 L18 58 M83 44 L82 58, stroke: white, line: 10}
      - {path: M24 55 C10 55 3 62 3 74 C3 86 10 93 24 93 A7 7 0 0 0 37 90 V58 A7 7 0 0 0 24 55 Z, fill: white, stroke: white, line: 5.4, rotate: -8, around: [20, 74]}
      - {path: M76 55 C90 55 97 62 97 74 C97 86 90 93 76 93 A7 7 0 0 1 63 90 V58 A7 7 0 0 1 76 55 Z, fill: white, stroke: white, line: 5.4, rotate: 8, around: [80, 74]}
      - {path: M25 29 C30 19 39 16.4 50 16.4 C61 16.4 70 19 75 29, stroke: white, line: 13.6}
      # Sliders, padding and band.
      - {path: M17 44 L18 58 M83 44 L82 58, stroke: ink, line: 6.4}
      - {path: M17 44 L18 58 M83 44 L82 58, stroke: steel, line: 3.2}
      - {path: M25 29 C30 19 39 16.4 50 16.4 C61 16.4 70 19 75 29, stroke: ink, line: 10}
      - {path: M25 29 C30 19 39 16.4 50 16.4 C61 16.4 70 19 75 29, stroke: slate, line: 6.8}
      - {path: M31 19 l3 5.6 M40 15 l1.4 6 M50 14 v6.4 M60 15 l-1.4 6 M69 19 l-3 5.6, stroke: ink, line: 1}
      - {path: M12 44 C10 20 27 4 50 4 V15 C32 15 21 27 22 44 Z, fill: "{left}"}
      - {path: M88 44 C90 20 73 4 50 4 V15 C68 15 79 27 78 44 Z, fill: "{right}"}
      - {path: M19 44 C18 25 31 12 50 12 V15 C32 15 21 27 22 44 Z, fill: "{left}-dark"}
      - {path: M81 44 C82 25 69 12 50 12 V15 C68 15 79 27 78 44 Z, fill: "{right}-dark"}
      - {path: M16.4 32 C19.4 20 29 11 42 8.4, stroke: "{left}-light", line: 1.8}
      - {path: M83.6 32 C80.6 20 71 11 58 8.4, stroke: "{right}-light", line: 1.8}
      - {path: M12 44 C10 20 27 4 50 4 C73 4 90 20 88 44 H78 C79 27 68 15 50 15 C32 15 21 27 22 44 Z, stroke: ink, line: 1.6}
      - {box: [11.2, 41, 11.6, 5.6], radius: 1.8, fill: steel, stroke: ink, line: 1.6, repeat: {times: 2, move: [66, 0]}}
      - {art: earcup, at: [2, 50, 36, 48], rotate: -8, with: {colour: "{left}"}}
      - {art: earcup, at: [62, 50, 36, 48], rotate: 188, with: {colour: "{right}"}}

  # Headphones on a record, round the symbols of their colours.
  party-goer:
    size: [100, 100]
    with: {single: ""}
    draw:
      - {circle: [50, 50, 48], fill: ink}
      - {circle: [50, 50, 44], stroke: violet, line: 1.6}
      - {circle: [50, 50, 38.6], stroke: violet, line: 1.1}
      - {circle: [50, 50, 33.2], stroke: violet, line: 0.7}
      - {art: headphones, at: [8, 4, 84, 84], with: {left: "{left}", right: "{right}"}}
      - {if: single, art: "symbol-{left}", at: [36, 23, 28, 28], with: {paint: "{left}-light"}}
      - unless: single
        group:
          - {art: "symbol-{left}", at: [29.5, 27, 20, 20], with: {paint: "{left}-light"}}
          - {art: "symbol-{right}", at: [50.5, 27, 20, 20], with: {paint: "{right}-light"}}

  # A third of a triple, with the arrow that is turned towards the deck.
  pointer:
    size: [30, 36]
    draw:
      - {circle: [15, 20.4, 14.4], fill: ink}
      - {path: M15 0.6 L21.4 7.4 L15 5.8 L8.6 7.4 Z, fill: ink, stroke: ink, line: 2.2}
      - {path: M15 0.6 L21.4 7.4 L15 5.8 L8.6 7.4 Z, fill: yellow}
      - {art: headphones, at: [3.4, 7.8, 23.2, 23.2], with: {left: "{colour}", right: "{colour}"}}
      - {art: "symbol-{colour}", at: [11.2, 13.4, 7.6, 7.6], with: {paint: "{colour}-light"}}

  triple:
    size: [66, 66]
    draw:
      - {circle: [33, 36, 12], fill: ink}
      - {art: pointer, at: [18, 0.8, 30, 36], with: {colour: red}}
      - {art: pointer, at: [18, 0.8, 30, 36], rotate: 120, around: [33, 36], with: {colour: green}}
      - {art: pointer, at: [18, 0.8, 30, 36], rotate: 240, around: [33, 36], with: {colour: blue}}

  mirror-ball:
    size: [60, 60]
    draw:
      - {circle: [30, 30, 29], fill: steel}
      - {circle: [27.4, 27, 25], fill: mist}
      - {path: M22 10 H30 V19 H20.2 Z M38 10 H45 L48.6 19 H39.8 Z M20.2 41 H30 V50 H22 Z M39.8 41 H48.6 L45 50 H38 Z, fill: siren-light}
      - {path: M15 10 H22 L20.2 19 H11.4 Z M30 50 H38 Q35 58 30 59 Z M30 1 Q35 2 38 10 H30 Z, fill: pink}
      - {oval: [19.4, 1, 21.2, 58], stroke: slate, line: 0.6}
      - {oval: [9.6, 1, 40.8, 58], stroke: slate, line: 0.6}
      - {path: M30 1 V59 M9 10 H51 M3.2 19 H56.8 M1 30 H59 M3.2 41 H56.8 M9 50 H51, stroke: slate, line: 0.6}
      - {circle: [30, 30, 29], stroke: ink, line: 1.4}

  # The mirror ball, out for the night.
  emblem:
    size: [100, 80]
    draw:
      - {path: M17 46 C12 -9 88 -9 83 46, stroke: white, line: 12.4}
      - {path: M18 34 C8 34 3 39 3 48 C3 57 8 62 18 62 L21 65 H79 L82 62 C92 62 97 57 97 48 C97 39 92 34 82 34 Z, fill: white, stroke: white, line: 4.2}
      - {circle: [50, 45, 34.2], fill: white}
      - {circle: [50, 38, 33], fill: ink}
      - {art: mirror-ball, at: [17, 12, 66, 66]}
      - {path: M17 46 C12 -9 88 -9 83 46, stroke: ink, line: 9.4}
      - {path: M17 46 C12 -9 88 -9 83 46, stroke: green, line: 6.4}
      - {path: M23.4 17.6 C28 11 35 6.8 43 5.2, stroke: green-light, line: 1.6}
      - {art: symbol-green, at: [47, 1.8, 6, 6]}
      - {art: earcup, at: [2, 30, 26, 36], with: {colour: red}}
      - {art: earcup, at: [72, 30, 26, 36], rotate: 180, with: {colour: blue}}
      - {art: shades, at: [27, 34, 46, 17]}
      - {path: M38 57 H62 C61 71 39 71 38 57 Z, fill: ink, stroke: ink, line: 1.4}
      - {path: M39.6 58 H60.4 L59.2 61.2 H40.8 Z, fill: white}
      - {path: M44 65.4 Q50 61.4 56 65.4 Q50 69 44 65.4 Z, fill: pink}
      - {star: [66, 24, 8, 1.9], points: 4, fill: yellow, stroke: ink, line: 0.8}

  shades:
    size: [46, 17]
    draw:
      - {path: M0 0 H46 V4 L44 5 C44 20 26 20 25 6 H21 C20 20 2 20 2 5 L0 4 Z, fill: ink}
      - {path: M4.6 3 H18.4 C19 17 4 17 4.6 3 Z M27.6 3 H41.4 C42 17 27 17 27.6 3 Z, fill: violet}
      - {path: M7.6 9.6 l4.6 -4.6 M11.4 10.8 l3.4 -3.4, stroke: white, line: 1.2, repeat: {times: 2, move: [23, 0]}}

  equaliser:
    size: [55, 24]
    draw:
      - {box: [0.5, 22, 5.2, 1.5], radius: 0.4, fill: pink, repeat: {times: 8, move: [0, -2.2]}}
      - {box: [6.6, 22, 5.2, 1.5], radius: 0.4, fill: pink-dark, repeat: {times: 5, move: [0, -2.2]}}
      - {box: [12.7, 22, 5.2, 1.5], radius: 0.4, fill: pink, repeat: {times: 7, move: [0, -2.2]}}
      - {box: [18.8, 22, 5.2, 1.5], radius: 0.4, fill: pink-dark, repeat: {times: 3, move: [0, -2.2]}}
      - {box: [24.9, 22, 5.2, 1.5], radius: 0.4, fill: pink, repeat: {times: 4, move: [0, -2.2]}}
      - {box: [31, 22, 5.2, 1.5], radius: 0.4, fill: pink-dark, repeat: {times: 3, move: [0, -2.2]}}
      - {box: [37.1, 22, 5.2, 1.5], radius: 0.4, fill: pink, repeat: {times: 6, move: [0, -2.2]}}
      - {box: [43.2, 22, 5.2, 1.5], radius: 0.4, fill: pink-dark, repeat: {times: 5, move: [0, -2.2]}}
      - {box: [49.3, 22, 5.2, 1.5], radius: 0.4, fill: pink, repeat: {times: 8, move: [0, -2.2]}}

  # For the rulebook: the rim of a card being played, and the verdicts.
  played:
    size: [17.6, 24]
    draw: [{box: [0, 0, 17.6, 24], radius: 1.6, fill: yellow, stroke: ink, line: 0.3, dash: [0.8, 0.8]}]
  tick:
    size: [10, 10]
    draw:
      - {circle: [5, 5, 4.6], fill: green, stroke: ink, line: 0.7}
      - {path: M2.7 5.2 L4.4 6.9 L7.4 3.4, stroke: ink, line: 1.3}
  cross:
    size: [10, 10]
    draw:
      - {box: [0.5, 0.5, 9, 9], radius: 1.4, fill: red-dark, stroke: ink, line: 0.7}
      - {path: M3 3 L7 7 M7 3 L3 7, stroke: white, line: 1.3}
