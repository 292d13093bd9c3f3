"""Views and actions as arrays. Its public name is ``nookopoly.adapters.encoding``."""
