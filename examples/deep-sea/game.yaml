# yaml-language-server: $schema=../../schemas/game.schema.json
#
# Deep Sea: the rules of Star Party, with a new board, new cards and a new look. Divers race for pearls.
#
#   To print it:        partydeck build examples/deep-sea
#   To play it:         partydeck play examples/deep-sea
#   To test a change:   partydeck simulate examples/deep-sea --players 3
#
# Copy this folder to make your own. Lines that begin with # are notes, like this one.
kind: game
title: Deep Sea
rules: star-party

# A shorter game, with an ordinary die. The board needs one star square for each number on the die.
options:
  max_players: 4
  die: 6
  stars_to_win: 4

# Only what is named here gets printed.
decks: [items.yaml, events.yaml]
board: board.yaml
pieces: pieces.yaml
rulebook: rulebook.yaml

# Whatever is left out below stays as it is in content/star-party/game.yaml, which lists every name.
theme:
  art: [art.yaml]
  colours:
    # A built-in name keeps its job, whatever colour you give it: `night` is the border of items and traps.
    night: "#08384F"
    ink: "#0A2A3C"
    accent: "#0D6784"
    board: "#A8E6EE"
    track: "#F0703C"
    item: "#4FD8C4"
    item-dark: "#08665F"
    item-sky: "#A5EBE2"
    item-ray: "#C2F4EC"
    trap: "#5B3FA8"
    trap-dark: "#452C8A"
    trap-sky: "#AFA0E8"
    trap-ray: "#BEB1EF"
    event: "#FFA066"
    event-dark: "#9C3A14"
    event-sky: "#FFD0A8"
    event-ray: "#FFE1C4"
    # Names that you make up begin with my_.
    my_deep: "#7CCFE4"
    my_sand: "#F7E3B0"
    my_weed: "#2E9E6B"
    my_pearl: "#FFF4F6"

# The rules on the cards are put together from these words, so one change here rewrites them all.
words:
  tagline: Dive for pearls, and mind the jellyfish!
  start: BOAT
  stars_one: 1 pearl
  stars_many: "{n} pearls"
  who_on_blue: everyone on a wave
  effect_forward: Swim forward {amount}.
  effect_forward_others: "{who} swims forward {amount}."
  effect_back: Drift back {amount}.
  effect_back_others: "{who} drifts back {amount}."
  effect_go_to_start: Go back to the {start}.
  effect_go_to_start_others: "{who} goes back to the {start}."
  effect_move_star: Roll the die to put the pearl in another shell.
  effect_pass_stars: Everyone passes all their pearls to the {direction}.
