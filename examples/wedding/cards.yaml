# yaml-language-server: $schema=../../schemas/party-cards.schema.json
kind: party-cards
title: Wedding Party
layout: layout.yaml

# To add a card, copy one from its dash to its last line, and keep the spaces at the left as they are.
# Questions about the couple themselves go down best of all.
cards:
  - one_two_three: Something guests throw at a wedding  # Two players shout an example, and hope that they match.
    mime: Cutting the cake
    mime_hint: action  # Told to the team. You may leave it out.
    question: Which metal marks a 25th wedding anniversary?
    answer: Silver
    draw: Bouquet
    guess: Honeymoon
    forbidden: [holiday, trip, after, couple]  # Always four.

  - one_two_three: A flavour of wedding cake
    mime: Chapel of Love
    mime_hint: song
    question: Which gem marks a 40th wedding anniversary?
    answer: Ruby
    draw: Top hat
    guess: Best man
    forbidden: [speech, friend, groom, rings]

  - one_two_three: A flower in a bouquet
    mime: Photographer
    mime_hint: trade
    question: Something old, something new, something borrowed, something…?
    answer: Blue
    draw: Church bell
    guess: Proposal
    forbidden: [knee, ask, marry, ring]

  - one_two_three: A place for a honeymoon
    mime: Tying the knot
    mime_hint: expression
    question: Who wrote the Wedding March for A Midsummer Night’s Dream?
    answer: Mendelssohn
    draw: Swan
    guess: Confetti
    forbidden: [paper, throw, colour, pieces]

  - one_two_three: A present for newlyweds
    mime: Beauty and the Beast
    mime_hint: film
    question: Which British queen married in white in 1840?
    answer: Victoria
    draw: Limousine
    guess: Anniversary
    forbidden: [year, date, celebrate, married]

  - one_two_three: Something a groom wears
    mime: Catching the bouquet
    mime_hint: action
    question: Which Roman god makes people fall in love with his arrows?
    answer: Cupid
    draw: Chocolate fountain
    guess: Bridesmaid
    forbidden: [dress, sister, friend, help]

  - one_two_three: A dance that everyone knows
    mime: Getting cold feet
    mime_hint: expression
    question: Which plant dye decorates a bride’s hands in India?
    answer: Henna
    draw: Bow tie
    guess: Invitation
    forbidden: [card, post, guest, come]

  - one_two_three: A pet name for a sweetheart
    mime: Florist
    mime_hint: trade
    question: Which element is a diamond made of?
    answer: Carbon
    draw: Horse and carriage
    guess: Cinderella
    forbidden: [slipper, ball, midnight, pumpkin]

  - one_two_three: A famous couple from a story
    mime: Ironing a shirt in a hurry
    mime_hint: action
    question: In which Italian city do Romeo and Juliet meet?
    answer: Verona
    draw: Tiara
    guess: Vows
    forbidden: [promise, say, ceremony, words]

  - one_two_three: Something on a wedding table
    mime: Singin’ in the Rain
    mime_hint: film
    question: Which marble tomb in Agra did an emperor build for his wife?
    answer: The Taj Mahal
    draw: Love letter
    guess: Mother-in-law
    forbidden: [husband, wife, parent, family]

  - one_two_three: A reason to be late for a wedding
    mime: Head over heels
    mime_hint: expression
    question: Mamma Mia! is a musical made of which group’s songs?
    answer: ABBA
    draw: Marquee
    guess: Veil
    forbidden: [face, lace, cover, bride]

  - one_two_three: A month to get married in
    mime: Walking in new high heels
    mime_hint: action
    question: How many carats is pure gold?
    answer: 24
    draw: Dove
    guess: Toast
    forbidden: [glass, raise, cheers, bread]

  - one_two_three: A precious stone
    mime: Lady and the Tramp
    mime_hint: film
    question: Which nut is marzipan made from?
    answer: The almond
    draw: Tin cans behind a car
    guess: First dance
    forbidden: [song, floor, slow, couple]

  - one_two_three: A chore that couples share
    mime: Waiter
    mime_hint: trade
    question: How many beats are in each bar of a waltz?
    answer: Three
    draw: Padlock on a bridge
    guess: Valentine’s Day
    forbidden: [February, love, card, roses]

  - one_two_three: Something to do on a first date
    mime: All You Need Is Love
    mime_hint: song
    question: Whom does Elizabeth Bennet marry in Pride and Prejudice?
    answer: Mr Darcy
    draw: Mirror ball
    guess: Buffet
    forbidden: [food, queue, plate, yourself]

  - one_two_three: An instrument in a wedding band
    mime: Love at first sight
    mime_hint: expression
    question: How many ordinary bottles does a magnum hold?
    answer: Two
    draw: Candlelit dinner
    guess: Aisle
    forbidden: [walk, church, seats, supermarket]

  - one_two_three: Something in a guest’s handbag
    mime: Searching for the lost ring
    mime_hint: action
    question: Which princess does Shrek marry?
    answer: Fiona
    draw: Fireworks
    guess: Venice
    forbidden: [Italy, canal, gondola, city]

  - one_two_three: Something that is always white
    mime: Tailor
    mime_hint: trade
    question: Which language gave us the word “fiancé”?
    answer: French
    draw: Horseshoe
    guess: Seating plan
    forbidden: [table, chair, names, where]
