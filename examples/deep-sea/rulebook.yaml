# yaml-language-server: $schema=../../schemas/rulebook.schema.json
kind: rulebook

# The viewer shows these words too. Names in braces follow game.yaml, so the rules cannot fall behind it.
sections:
  - heading: "{game}"
    blocks:
      - {art: logo, text: "{tagline} The first diver to hold {stars_to_win} pearls wins."}
      - numbered: true
        list:
          - Stand the divers on the {start}, and deal {hand_size} items and traps to each.
          - Roll the die, and put a pearl in the shell with that number.
          - Everyone rolls, and the highest starts. Turns go to the left.

  - heading: Your turn
    blocks:
      - numbered: true
        list:
          - Draw a card. Play one, or none. An item works at once.
          - Roll, and swim that far along the arrows.
          - >-
            If you played a trap, keep it face down and mark an empty white or wave square with a token,
            no further from you than your roll.
          - If you stopped on a token or a question mark, turn over its trap or an event, and obey it.
          - Everyone discards down to {hand_size} cards.
      - art: star-chip
        title: Taking a pearl
        text: >-
          Reach or pass the pearl on your own roll, and it is yours. Roll at once to place the next; if a
          diver is in that shell, use the next free one. A card that moves you wins no pearl and springs no trap.

  - heading: The cards
    new_column: true
    blocks:
      # for_each repeats a block for every card, so new cards list themselves.
      - {for_each: item-cards, art: "{picture}", title: "{name}", text: "{rule}"}
      - {for_each: event-cards, art: "{picture}", title: "{name}", text: "{rule}"}
