"""Editions: reading them, checking them, the built-in ones, and starting a game of one."""
