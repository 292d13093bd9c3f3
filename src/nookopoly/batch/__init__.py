"""Many games at once, in compiled code. It needs the extra ``fast``."""

from nookopoly.extras import needs

with needs("fast"):
    from nookopoly.batch.batch import Batch
    from nookopoly.compiled.games import Outcome

__all__ = ["Batch", "Outcome"]
