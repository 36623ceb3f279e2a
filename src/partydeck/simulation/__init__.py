"""Bots play a game many times over, to tell its author whether it works."""
