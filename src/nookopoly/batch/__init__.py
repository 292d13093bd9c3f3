"""Many games at once. It needs NumPy, and for its speed the rest of the extra ``fast``."""

from nookopoly.extras import needs

with needs("fast"):
    from nookopoly.batch.batch import Batch
    from nookopoly.compiled.terms import Outcome

__all__ = ["Batch", "Outcome"]
