"""Views and actions as arrays. Its public name is ``nookopoly.adapters.encoding``."""

from nookopoly.encoding.encoding import VERSION, Encoding

__all__ = ["VERSION", "Encoding"]
