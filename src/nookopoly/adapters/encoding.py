"""The game as numbers: a fixed action space with a mask, an observation and a reward."""

from nookopoly.encoding.encoding import VERSION, Encoding

__all__ = ["VERSION", "Encoding"]
