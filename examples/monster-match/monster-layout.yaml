# yaml-language-server: $schema=../../schemas/layout.schema.json
kind: layout
extends: base-layout.yaml
front:
  draw:
    - clip: [3, 3, 57.5, 79.2]
      radius: 2.6
      group:
        - {box: [3, 3, 57.5, 79.2], fill: paper}
        # A name in braces stands for that field of each card: a picture, a colour or some text.
        - {image: "{picture}", at: [3, 3, 57.5, 44], fit: cover}
        - {box: [3, 46, 57.5, 9], fill: "{home}"}
    - {text: "{name}", at: [6, 46.5, 51.5, 8], font: display, size: 17, align: centre, fill: white}
    - if: rare
      group:
        - {star: [53.5, 10, 5.4, 4.3], points: 12, fill: gold}
        - {icon: crown, at: [50.5, 6.8, 6, 6]}
    - {box: [5.5, 57.2, 16.5, 12.6], radius: 2, fill: white, stroke: "{home}", repeat: {times: 3, move: [18, 0]}}
    - {text: "[ghost] {fright}", at: [6, 58, 15.5, 7.4], font: heavy, size: 15, align: centre, markup: true, fill: "{home}"}
    - {text: "[run-fast] {speed}", at: [24, 58, 15.5, 7.4], font: heavy, size: 15, align: centre, markup: true, fill: "{home}"}
    - {text: "[emoticon-excited] {giggles}", at: [42, 58, 15.5, 7.4], font: heavy, size: 15, align: centre, markup: true, fill: "{home}"}
    - {text: Fright, at: [6, 65.6, 15.5, 3], size: 7.5, align: centre}
    - {text: Speed, at: [24, 65.6, 15.5, 3], size: 7.5, align: centre}
    - {text: Giggles, at: [42, 65.6, 15.5, 3], size: 7.5, align: centre}
    - {text: "{power}", at: [6, 71.2, 51.5, 9.6], size: 10, align: centre, markup: true}
    - {text: "Lives in the {home}", at: [4.4, 83, 40, 2.6], size: 7, font: condensed, fill: gold}
    - {text: "{code}", at: [48, 83, 11.1, 2.6], size: 7, font: condensed, fill: gold, align: right}
