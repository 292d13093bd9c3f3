"""Whether an agenda, and what effects leave behind, are such that play can go on from them."""

from typing import assert_never

from nookopoly import core
from nookopoly.core.model.lookups import MOVES, Part, lookups_of
from nookopoly.core.model.phases import Task
from nookopoly.core.model.view import Position
from nookopoly.core.rules.agenda import implied_agenda
from nookopoly.core.rules.choices import question
from nookopoly.storage.problems import between, need


def check_agenda(game: Position, phase: core.Phase) -> None:
    """``phase`` is where play stands, or goes on after an offer."""
    lookups = lookups_of(game.edition)
    if not lookups.has_effects:
        need(game.agenda == implied_agenda(game), ".agenda", "does not fit the phase")
    elif isinstance(
        phase,
        core.RollPhase | core.JailPhase | core.MarketPhase | core.LastCallPhase | core.GameOver,
    ):
        need(not game.agenda, ".agenda", f"must be empty in {type(phase).__name__}")
    for index, task in enumerate(game.agenda):
        _check_task(game, task, f".agenda[{index}]")
    if type(phase) is core.SkillPhase:
        need(game.agenda[:2] == implied_agenda(game), ".agenda", "must go on from GO")

    rolled = lookups.counts_rolls and game.last_roll in game.edition.dice.number
    need(rolled or not game.last_roll, ".last_roll", "is no roll that this edition keeps")
    playing = not isinstance(phase, core.LastCallPhase | core.GameOver)
    for key, effect in (("shop_opened", "open_shop"), ("extra_turn", "extra_turn")):
        possible = playing and effect in lookups.effects
        need(possible or not getattr(game, key), f".{key}", "no effect can have set it")
    for seat, player in enumerate(game.players):
        place = f".players[{seat}]"
        kept = all(card.effect == "keep" for card in player.kept_cards)
        need(kept, f"{place}.kept_cards", 'only a card whose effect is "keep" can be kept')
        possible = "miss_turn" in lookups.effects and not player.stopped
        need(
            possible or not player.misses_turn, f"{place}.misses_turn", "no effect can have set it"
        )


def check_choice(game: Position, choice: core.ChoicePhase) -> None:
    between(0, choice.player, len(game.players) - 1, ".phase.player")
    if choice.partner is not None:
        between(0, choice.partner, len(game.players) - 1, ".phase.partner")
        need(choice.partner != choice.player, ".phase.partner", "must be another player")
    _check_part(game, choice.player, choice.part, ".phase.part")
    asked = question(game, choice.player, choice.part, choice.partner)
    need(choice == asked, ".phase", "is not what that effect asks here")


def _check_task(game: Position, task: Task, place: str) -> None:
    between(0, task.player, len(game.players) - 1, f"{place}.player")
    between(0, task.amount, None, f"{place}.amount")
    match task.job:
        case "go" | "land" | "space" | "move" | "market":
            need(_may_move(game, task.player), place, "is only for the player who has rolled")
            need(
                task.job != "move" or game.last_roll > 0, ".last_roll", "must be a roll to move by"
            )
        case "charge":
            between(0, task.of, len(game.players) - 1, f"{place}.of")
            need(task.of != task.player, f"{place}.of", "must be another player")
        case "effect":
            _check_part(game, task.player, task.of, f"{place}.of")
        case "repeat":
            effect = _check_part(game, task.player, task.of, f"{place}.of").effect
            repeats = effect.effect in ("gather", "discard") and 0 < task.amount < effect.amount
            need(repeats, place, "that effect does not ask so many times")
        case "trigger":
            owner = _check_part(game, task.player, task.of, f"{place}.of").owner
            need(isinstance(owner, core.Skill), f"{place}.of", "is of no skill or trigger")
        case "end_turn":
            need(False, f"{place}.job", "play never waits before the end of a turn")
        case unknown:
            assert_never(unknown)


def _check_part(game: Position, seat: int, number: int, place: str) -> Part:
    parts = lookups_of(game.edition).parts
    need(0 <= number < len(parts), place, "the edition has no effect of that number")
    need(parts[number].effect.effect != "keep", place, "a card is kept as soon as it is drawn")
    stays = _may_move(game, seat) or not _moves(parts, number)
    need(stays, place, "only the player who has rolled can be moved")
    return parts[number]


def _may_move(game: Position, seat: int) -> bool:
    return seat == game.current and game.cranny is not None


def _moves(parts: tuple[Part, ...], number: int) -> bool:
    effect, _, inner = parts[number]
    return effect.effect in MOVES or any(_moves(parts, part) for part in inner)
