# yaml-language-server: $schema=../../schemas/game.schema.json
#
# Wedding Party: 18 cards for Party & Co, in a look of their own.
#
#   To print it:   partydeck build examples/wedding
#   To play it:    partydeck play examples/wedding
#
# Copy this folder to make your own. Lines that begin with # are notes, like this one.
kind: game
title: Wedding Party
rules: party-and-co

# No board is named here, so none is printed, and you play on the built-in one.
decks: [cards.yaml]

# The express game is half as long, which suits a small deck and a busy day.
options:
  express: true

# Whatever is left out below stays as it is in content/party-and-co/game.yaml, which lists every name.
theme:
  fonts: {display: lilita-one}
  art: [art.yaml]
  colours:
    # A built-in name keeps its job, whatever colour you give it: `plum` is the cards' border.
    plum: "#1F4A40"
    plum-light: "#2B5E51"
    ink: "#17302A"
    accent: "#1F4A40"
    gold: "#EBC77A"
    gold-light: "#F8E8C4"
    # The five bands are all ivory. Their tabs keep their colours, so that they still match the board.
    one_two_three-tint: "#FFFBF2"
    mime-tint: "#FFFBF2"
    question-tint: "#FFFBF2"
    draw-tint: "#FFFBF2"
    guess-tint: "#FFFBF2"
    # Names that you make up begin with my_.
    my_rose: "#F2A3AE"
    my_leaf: "#86B594"

words:
  tagline: Five tests, for better or for worse.
  label_one_two_three: Say It Together
  label_mime: Speechless
  label_question: Pop the Question
  label_draw: Picture Perfect
  label_guess: Hold Your Peace
  # layout.yaml prints this on every back. Put the couple's names or the date here.
  my_dedication: Happily ever after
