"""The values of the game. They are immutable, and hold no rules."""
