"""Every sentence for players, by its key. No game logic."""
