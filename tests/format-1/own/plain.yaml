kind: custom-cards
fields: {name: text}
cards: [{name: Plain}]
