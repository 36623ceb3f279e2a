"""The pages on which the server's owner makes, prints and tests decks."""
