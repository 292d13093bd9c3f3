"""Playing an experiment's games, here or in other processes."""
