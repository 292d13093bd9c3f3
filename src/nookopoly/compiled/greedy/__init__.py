"""The twin of ``bots.heuristics``, with the same weights."""
