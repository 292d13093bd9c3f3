"""The game as numbers: a fixed action space with a mask, an observation and a reward."""

from nookopoly.encoding import VERSION, Encoding

__all__ = ["VERSION", "Encoding"]
