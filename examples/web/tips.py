"""What a newcomer needs to be told: the rules in brief, and the one that matters just now."""

import nookopoly as nk
from nookopoly.render import Language, printable

TOPICS = "goal", "turn", "shop", "cards", "end", "controls"


def _say(key: str, edition: nk.Edition, words: Language) -> str:
    go = words.name(printable(edition.spaces[0].name))
    return words.say(f"web.{key}", go=go, limit=edition.rules.decoration_limit)


def help_texts(edition: nk.Edition, words: Language) -> list[str]:
    return [_say(f"help_{topic}", edition, words) for topic in TOPICS]


def tip(view: nk.View, seat: int, words: Language) -> str:
    topic = _topic(view, seat)
    return topic and _say(f"tip_{topic}", view.edition, words)


def _topic(view: nk.View, seat: int) -> str:
    me = view.players[seat]
    if view.is_over:
        return ""
    room = view.edition.rules.decoration_limit - len(me.decorations)
    if me.stopped or (me.decorations and not room):
        return "stopped"
    if view.is_ending:
        return "last_lap"
    if not (view.current == seat and isinstance(view.phase, nk.MarketPhase)):
        choosing = view.to_act == seat and not isinstance(view.phase, nk.RollPhase)
        return "" if me.decorations or choosing else "goal"
    if not view.may_shop:
        return "shop"
    return "last_buy" if room == 1 else "limit"
