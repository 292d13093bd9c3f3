"""Who may know what: views, redacted events, and states that fit a view."""

from nookopoly.knowledge.foresight import Preview, preview, why_illegal
from nookopoly.knowledge.redaction import redact
from nookopoly.knowledge.sampling import sample
from nookopoly.knowledge.views import observe

__all__ = ["Preview", "observe", "preview", "redact", "sample", "why_illegal"]
