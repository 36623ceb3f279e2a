# For a custom deck that names no layout. It uses only colours that every theme has.
kind: layout
size: poker

front:
  border: accent
  draw:
    - {box: [3, 3, 57.5, 79.2], radius: 2.6, fill: white}
    - if: card-picture
      group:
        - {text: "{card-heading}", at: [6, 5, 51.5, 10], font: display, size: 17, align: centre, leading: 1, fill: accent}
        - {image: "{card-picture}", at: [6, 16, 51.5, 36], radius: 1.6, if: card-text}
        - {image: "{card-picture}", at: [6, 16, 51.5, 56], radius: 1.6, unless: card-text}
        - {text: "{card-text}", at: [6, 53.5, 51.5, 19], size: 10, align: centre}
    - unless: card-picture
      group:
        - if: card-text
          group:
            - {text: "{card-heading}", at: [6, 6, 51.5, 19], font: display, size: 20, align: centre, leading: 1, fill: accent}
            - {path: M24 27 H39.5, stroke: accent, line: 0.5}
            - {text: "{card-text}", at: [6.5, 30, 50.5, 42], size: 13, align: centre, leading: 1.2}
        - {text: "{card-heading}", at: [6.5, 12, 50.5, 60], font: display, size: 22, align: centre, fill: accent, unless: card-text}
    - if: card-facts
      group:
        - {path: M6 73.6 H57.5, stroke: accent, line: 0.2}
        - {text: "{card-facts}", at: [6, 74.6, 51.5, 6.6], font: bold, size: 9, align: centre, leading: 1, fill: accent}
    - {text: "{deck}", at: [4.4, 83, 43.6, 2.6], size: 7, font: condensed, fill: white}
    - {text: "{code}", at: [48, 83, 11.1, 2.6], size: 7, font: condensed, fill: white, align: right}

back:
  border: accent
  draw:
    - repeat: {times: 10, move: [0, 7.4]}
      group:
        - {star: [9.55, 11.15, 1.7, 0.6], points: 4, fill: white, repeat: {times: 7, move: [7.4, 0]}}
    - {box: [4.4, 4.4, 54.7, 80.1], radius: 2.4, stroke: white, line: 0.5}
    - {box: [6.8, 30.4, 49.9, 28.1], radius: 2.4, fill: white}
    - {text: "{deck}", at: [9, 32.4, 45.5, 24.1], font: display, size: 24, align: centre, leading: 1, fill: accent}
