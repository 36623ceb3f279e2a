# yaml-language-server: $schema=../../schemas/pieces.schema.json
kind: pieces

pieces:
  - name: Pawns
    note: >-
      Cut round each strip and fold its three dashed lines away from you, to make a tent. Put glue on the marked
      flap and press the other flap onto it, so that the two make a floor.
    size: [20, 96]
    gap: 20
    each: &players
      - {crew: cat, colour: player-1}
      - {crew: robot, colour: player-2}
      - {crew: alien, colour: player-3}
      - {crew: bear, colour: player-4}
      - {crew: rabbit, colour: player-5}
    draw:
      - {text: "{glue}", at: [1, 4, 18, 7], font: condensed, size: 8, align: centre}
      - {art: pawn-face, at: [0, 15, 20, 33], with: {crew: "{crew}", colour: "{colour}"}, rotate: 180}
      - {art: pawn-face, at: [0, 48, 20, 33], with: {crew: "{crew}", colour: "{colour}"}}
      - {box: [0, 81, 20, 15], fill: "{colour}"}
      - {box: [0, 0, 20, 96], stroke: ink, line: 0.3}
      - {path: M0 15 h20, stroke: white, line: 0.3, repeat: {times: 3, move: [0, 33]}}
      - {path: M0 15 h20, stroke: ink, line: 0.3, dash: [1.2, 1.4], repeat: {times: 3, move: [0, 33]}}

  - name: Spinner
    if: die = 10
    note: >-
      Cut it out and lay it flat. Put one end of a paper clip over the dot, stand a pencil’s point on the dot,
      inside the clip, and flick the clip round. Its far end shows your roll. If it stops on a line, flick again.
    size: [100, 100]
    draw:
      - {circle: [50, 50, 49.7], fill: night, stroke: ink, line: 0.3}
      - {circle: [50, 2.6, 1], fill: yellow, repeat: {times: 20, rotate: 18, around: [50, 50]}}
      - {path: M50 50 L36.1 7.2 A45 45 0 0 1 63.9 7.2 Z, fill: yellow, stroke: ink, line: 0.6, repeat: {times: 2, rotate: 180, around: [50, 50]}}
      - {path: M50 50 L36.1 7.2 A45 45 0 0 1 63.9 7.2 Z, fill: pink, stroke: ink, line: 0.6, rotate: 36, around: [50, 50], repeat: {times: 2, rotate: 180, around: [50, 50]}}
      - {path: M50 50 L36.1 7.2 A45 45 0 0 1 63.9 7.2 Z, fill: blue-light, stroke: ink, line: 0.6, rotate: 72, around: [50, 50], repeat: {times: 2, rotate: 180, around: [50, 50]}}
      - {path: M50 50 L36.1 7.2 A45 45 0 0 1 63.9 7.2 Z, fill: green, stroke: ink, line: 0.6, rotate: 108, around: [50, 50], repeat: {times: 2, rotate: 180, around: [50, 50]}}
      - {path: M50 50 L36.1 7.2 A45 45 0 0 1 63.9 7.2 Z, fill: lilac, stroke: ink, line: 0.6, rotate: 144, around: [50, 50], repeat: {times: 2, rotate: 180, around: [50, 50]}}
      - {text: 1, at: [41, 8, 18, 14], font: display, size: 36, align: centre}
      - {text: 8, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 36, around: [50, 50]}
      - {text: 3, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 72, around: [50, 50]}
      - {text: 6, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 108, around: [50, 50]}
      - {path: M47 21.6 h6, stroke: ink, line: 1, rotate: 108, around: [50, 50]}
      - {text: 9, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 144, around: [50, 50]}
      - {path: M47 21.6 h6, stroke: ink, line: 1, rotate: 144, around: [50, 50]}
      - {text: 2, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 180, around: [50, 50]}
      - {text: 7, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 216, around: [50, 50]}
      - {text: 4, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 252, around: [50, 50]}
      - {text: 5, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 288, around: [50, 50]}
      - {text: 10, at: [41, 8, 18, 14], font: display, size: 36, align: centre, rotate: 324, around: [50, 50]}
      - {star: [50, 50, 11, 6], fill: white, stroke: ink, line: 0.6}
      - {circle: [50, 50, 1.2], fill: ink}

  - name: Star chips
    note: Cut round each one. Glued to a cereal box first, they are easier to pick up.
    size: [20, 20]
    gap: 1.2
    copies: "{star_chips}"
    draw:
      - {art: star-chip, at: [0, 0, 20, 20]}

  - name: Trap tokens
    note: Cut straight along the lines. Each player takes the eight that match their pawn.
    size: [152, 19]
    gap: 0
    each: *players
    draw:
      - {art: trap-token, at: [0, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 1}}
      - {art: trap-token, at: [19, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 2}}
      - {art: trap-token, at: [38, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 3}}
      - {art: trap-token, at: [57, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 4}}
      - {art: trap-token, at: [76, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 5}}
      - {art: trap-token, at: [95, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 6}}
      - {art: trap-token, at: [114, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 7}}
      - {art: trap-token, at: [133, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: 8}}
