"""A game in words: actions, events, effects, and what play waits for."""
