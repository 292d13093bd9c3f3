"""Rules of thumb: the greedy bot and the trader."""
