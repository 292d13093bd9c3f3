"""The rules of Monopoly: Animal Crossing New Horizons. Unofficial."""
