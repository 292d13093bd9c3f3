"""Who may know what: views, redacted events, and states that fit a view."""

from nookopoly.knowledge.observing import observe
from nookopoly.knowledge.redacting import redact
from nookopoly.knowledge.sampling import sample

__all__ = ["observe", "redact", "sample"]
