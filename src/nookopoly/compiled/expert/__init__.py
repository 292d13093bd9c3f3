"""The expert's network, what it is told, and its weights."""
