"""Turns what a seat may know into a scene: plain data that one renderer can draw for any game."""
