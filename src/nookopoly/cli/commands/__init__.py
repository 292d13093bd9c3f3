"""A module for each command, their list, and what several of them share."""
