"""Every English message by its whole key: its area, a dot, and its key in that area."""

from typing import Final

from nookopoly.words import (
    actions,
    effects,
    events,
    notebook,
    phrases,
    picture,
    refusals,
    review,
    status,
    terminal,
    text,
    web,
)
from nookopoly.words.templates import Messages

_AREAS: Final[dict[str, Messages]] = {
    "phrase": phrases.MESSAGES,
    "effect": effects.MESSAGES,
    "event": events.MESSAGES,
    "action": actions.MESSAGES,
    "status": status.MESSAGES,
    "text": text.MESSAGES,
    "refusal": refusals.MESSAGES,
    "picture": picture.MESSAGES,
    "review": review.MESSAGES,
    "terminal": terminal.MESSAGES,
    "notebook": notebook.MESSAGES,
    "web": web.MESSAGES,
}
ENGLISH: Final[Messages] = {
    f"{area}.{key}": message
    for area, messages in _AREAS.items()
    for key, message in messages.items()
}
