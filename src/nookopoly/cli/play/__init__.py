"""A game in the terminal: the screen, its menus and dialogs, and its file."""
