"""Starting a game, importing a table, and rebuilding on save."""
