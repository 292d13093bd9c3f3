"""Dicts, files and schemas of the core's values, and what a state must be like to be played."""
