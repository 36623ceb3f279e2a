"""The rules of the three games. Everything here is pure: no clock, no files and no global randomness."""
