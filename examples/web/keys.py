"""A key opens a seat. An invitation opens nothing, but can be traded for the seat's key, once."""

import hashlib
import hmac
from typing import Any, Self

from attrs import evolve, frozen

from .speech import Refused


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def key_for(invitation: str, secret: str) -> str:
    """The key for a guest's own secret. So a guest whose answer was lost can get it again."""
    return hmac.new(secret.encode(), invitation.encode(), "sha256").hexdigest()[:32]


@frozen
class Digests:
    """All that the server keeps of a game's keys and invitations: by seat, a digest or ``None``."""

    keys: list[str | None]
    invitations: list[str | None]
    """Used ones too, so that whoever brings one can be told."""

    @classmethod
    def of(cls, meta: dict[str, Any]) -> Self:
        """From a table's ``meta``, which need have no invitations."""
        match {"invitations": None, **meta}:
            case {"digests": [*keys], "invitations": [*_] | None as invitations}:
                invitations = invitations or [None] * len(keys)
                if len(invitations) == len(keys) and all(
                    isinstance(each, str | None) for each in keys + invitations
                ):
                    return cls(keys, invitations)
        raise ValueError("It has no digest for each seat.")

    @property
    def meta(self) -> dict[str, Any]:
        return {"digests": self.keys, "invitations": self.invitations}

    def seat_of(self, key: str) -> int:
        if digest(key) in self.keys:
            return self.keys.index(digest(key))
        self.invited(key)  # a used invitation is refused as such
        raise Refused(401, "unknown_link")

    def invited(self, invitation: str, key: str | None = None) -> int:
        """The seat of an invitation that is unused, or was traded for this very key."""
        if digest(invitation) not in self.invitations:
            raise Refused(401, "unknown_link")
        seat = self.invitations.index(digest(invitation))
        if self.keys[seat] not in (None, key and digest(key)):
            raise Refused(403, "invitation_used")
        return seat

    def with_key(self, seat: int, key: str) -> Self:
        return evolve(self, keys=[*self.keys[:seat], digest(key), *self.keys[seat + 1 :]])
