"""All that a seat is sent. It is made from the seat's update, so it holds no secret."""

from typing import Any

import attrs

import nookopoly as nk
from nookopoly.hosting import Notice, Table, Update, warm_up
from nookopoly.render import Language, describe, layout, printable, selector, to_svg

from .room import Room
from .tips import help_texts, tip

LOG_LIMIT = 1_000
"""The most moves whose events are sent at once, but after an undo."""


def news(table: Table, seat: int, version: int) -> Update:
    """The seat's update since a version. A log that starts over needs the older notices too."""
    update = table.update(seat, min(max(version, table.version - LOG_LIMIT), table.version))
    return table.update(seat) if update.reset else update


def snapshot(
    room: Room, seat: int, update: Update, words: Language, narrow: bool
) -> dict[str, Any]:
    view = update.view
    return {
        "tag": room.tag,
        "version": update.version,
        "reset": update.reset,
        "view": nk.to_dict(view),
        "picture": to_svg(view, narrow=narrow, language=words),
        "status": describe(view.phase, view, language=words),
        "tip": tip(view, seat, words),
        "compiling": warm_up(view.edition),
        "help": help_texts(view.edition, words),
        "purse": words.listed(
            [
                words.say("phrase.bells", count=view.players[seat].bells),
                words.say("phrase.miles", count=nk.scores(view)[seat]),
            ],
            "comma",
        ),
        "actions": [_button(action, view, words) for action in view.actions],
        "can_undo": room.table.can_undo(seat),
        "moves_made": sum(
            m.action.player == seat and not m.by_house for m in room.table.record.moves
        ),
        "log": [_line(event, view, words) for event in update.log],
        "seats": [
            {"name": printable(player.name), "bot": room.bot_of(n), "away": room.is_away(n)}
            for n, player in enumerate(view.players)
        ],
        "kinds": _kinds(view.edition, words),
        "trading": view.edition.rules.offers_per_turn > 0 and not view.is_over,
        "scores": [attrs.asdict(score) for score in nk.score_sheet(view)] if view.is_over else [],
        "sheet": _sheet(view, words) if view.is_over else None,
        "winners": nk.winners(view),
    }


def _button(action: nk.Action, view: nk.View, words: Language) -> dict[str, Any]:
    told = action
    if isinstance(action, nk.CompleteCard):  # The rules pick the tokens, so the button names them.
        told = attrs.evolve(action, tokens=nk.preview(view, action).lost)
    return {
        "text": describe(told, view, language=words),
        "short": describe(action, view, short=True, language=words),
        "action": nk.to_dict(action),
        "selector": selector(action, view),
    }


def _line(event: nk.Event | Notice, view: nk.View, words: Language) -> dict[str, Any]:
    """A line of the log, with the die's face or the card that the page is to show."""
    line: dict[str, Any] = {
        "text": describe(event, view, language=words),
        "event": nk.to_dict(event),
    }

    def card(deck: str, drawn: nk.ChanceCard | nk.MilesCard) -> dict[str, str]:
        name, does = words.name(printable(drawn.name)), describe(drawn, view, language=words)
        return {"deck": words.say(deck), "name": name, "does": does}

    match event:
        case nk.Rolled(dice=nk.Dice(cranny=str(face))):
            wild = face == nk.WILD
            line["face"] = words.say("web.any_resource") if wild else words.resource(face)
        case nk.ChanceDrawn() | nk.CardUsed():
            line["card"] = card("web.chance_card", view.edition.chance_card(event.card))
        case nk.MilesCardDrawn(card=str(drawn)):
            line["card"] = card("web.miles_card", view.edition.miles_card(drawn))
        case nk.MilesCardDrawn():
            secret = words.say("web.secret_card")
            line["card"] = {"deck": words.say("web.miles_card"), "name": secret, "does": ""}
    return line


def _kinds(edition: nk.Edition, words: Language) -> list[dict[str, Any]]:
    """Each kind of token, with its name and its island's paint."""
    return [
        {
            "resource": space.resource,
            "color": space.color,
            "name": words.say(
                "phrase.kind",
                color_name=words.color(space.color),
                resource_name=words.resource(space.resource),
            ),
            "island": place.space,
            "paint": place.paint,
            "ink": place.ink,
        }
        for space, place in zip(edition.spaces, layout(edition), strict=True)
        if space.resource and space.color
    ]


def _sheet(view: nk.View, words: Language) -> dict[str, Any]:
    """The final scores as a table, winners first."""
    scores, winners = nk.score_sheet(view), nk.winners(view)
    columns = {
        "text.decorations_column": [score.decoration_miles for score in scores],
        "text.cards_column": [score.card_miles for score in scores],
        "text.penalties_column": [-score.penalties for score in scores],
        "text.extra_column": [score.extra_miles for score in scores],
        "text.miles_column": [score.total for score in scores],
    }
    if not any(columns["text.extra_column"]):
        del columns["text.extra_column"]

    def row(seat: int) -> dict[str, Any]:
        score = scores[seat]
        items = [(won.name, won.miles) for won in score.decorations]
        items += [(card.name, card.miles) for card in score.completed_cards if card.miles]
        items += [(card.name, -card.penalty) for card in score.unpaid_cards]
        return {
            "seat": seat,
            "numbers": [column[seat] for column in columns.values()],
            "items": [f"{words.name(printable(name))}\xa0{miles}" for name, miles in items],
        }

    ranked = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat].total))
    heads = [words.say(key) for key in ("text.player_column", *columns)]
    return {"heads": heads, "rows": [row(seat) for seat in ranked]}
