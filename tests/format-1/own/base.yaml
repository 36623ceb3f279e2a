kind: layout
size: 5 x 7 cm
orientation: landscape
front:
  draw:
    - {id: name, text: "{deck}", at: [5, 5, 40, 9], fill: ink}
back: {border: white}
