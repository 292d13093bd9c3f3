"""A game with its past."""
