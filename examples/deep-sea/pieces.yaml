# yaml-language-server: $schema=../../schemas/pieces.schema.json
kind: pieces

# Sizes are millimetres. You also need an ordinary die.
pieces:
  - name: Divers
    note: Cut round each strip, fold it into a tent along the dashed lines, and glue one flap over the other.
    size: [20, 90]
    gap: 12
    # The piece is drawn once for each line here. &divers names the list, so that *divers can use it again.
    each: &divers
      - {crew: cat, colour: player-1}
      - {crew: robot, colour: player-2}
      - {crew: alien, colour: player-3}
      - {crew: bear, colour: player-4}
    draw:
      - {art: pawn-face, at: [0, 12, 20, 33], with: {crew: "{crew}", colour: "{colour}"}, rotate: 180}
      - {art: pawn-face, at: [0, 45, 20, 33], with: {crew: "{crew}", colour: "{colour}"}}
      - {path: M0 12 h20 M0 45 h20 M0 78 h20, stroke: ink, dash: [1.2, 1.4]}
      - {box: [0, 0, 20, 90], stroke: ink}

  - name: Pearls
    size: [20, 20]
    gap: 1.2
    copies: "{star_chips}"  # Enough for the options in game.yaml.
    draw:
      - {art: star-chip, at: [0, 0, 20, 20]}

  - name: Trap tokens
    size: [19, 19]
    gap: 0
    each: *divers
    copies: 5
    draw:
      - {art: trap-token, at: [0, 0, 19, 19], with: {crew: "{crew}", colour: "{colour}", number: "{number}"}}
