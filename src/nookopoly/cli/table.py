"""A game at one screen: whose turn it is to look, what they are told, and what they choose."""

import hashlib
import json
from contextlib import suppress
from random import Random
from typing import Final

import nookopoly as nk
from nookopoly.cli import console, dialogs, menus, seats, story
from nookopoly.cli.console import say
from nookopoly.cli.saving import SaveFile
from nookopoly.render import describe, score_table

_HELP: Final = """\
The most miles wins. Islands give tokens, and tokens sell for Bells when the
Nook's Cranny die shows their resource. In a turn that reaches GO, Bells buy
decorations, which are worth miles. So are completed Nook Miles cards.
Once a player has bought all the decorations allowed, the others stop at GO.

Type a key from the menu, then Enter. Sell or buy several at once, as in: 1 3
  t  Offer another player tokens or Bells.
  h  Hide your hand, so that someone else here can trade or complete a card.
  b  Show the board, the shop and everyone's holdings.
  s  Show the scores so far.
  l  Show the whole log.
  q  Quit. The game is saved as you play."""


class Table:
    """Plays a record on to its end. ``record`` is up to date whenever that is cut short."""

    def __init__(self, record: nk.Record, file: SaveFile) -> None:
        self.record, self._file = record, file
        self._bots = [seats.bot_of(name) for name in seats.names_in(record.start)]
        self.people = [seat for seat, bot in enumerate(self._bots) if bot is None]
        self._shared = len(self.people) > 1
        # The bots' luck follows from the deal and the ply, so resuming does not change a game.
        self._luck = hashlib.sha256(json.dumps(nk.to_dict(record.start)).encode()).hexdigest()

        self._events = story.opening(record.start)
        self._read = dict.fromkeys(self.people, 0)
        """How many of the events each person has been shown."""
        for move, _, events in record.replay():
            if move.action.player in self._read:
                self._read[move.action.player] = len(self._events)
            self._events += events

        self._holder = self.people[0] if len(self.people) == 1 else None
        """Whose hand the screen shows."""
        self._visiting = False
        """Whether they took the screen out of turn."""
        self._has_secret = False
        """Whether their last move brought something that only they may read."""

    def play(self) -> None:
        if not self.people:
            self._tell(None, 0)
        while (seat := self.record.state.to_act) is not None:
            if bot := self._bots[seat]:
                rng = Random(f"{self._luck} {self.record.state.ply}")
                events = self._move(bot(nk.observe(self.record.state, seat), rng))
                if not self.people:
                    say(*story.log_lines(events, self.record.state), indent=4)
            elif self._holder is not None and (self._holder == seat or self._visiting):
                self._visiting = self._holder != seat
                self._take_choice(self._holder)
            else:
                self._hand_over(seat)
        self.hide()
        if self.people:
            self._tell(self._holder, min(self._read.values()))
        say("", *score_table(self.record.state).split("\n"))

    def hide(self) -> None:
        """Take the hand off a shared screen."""
        if self._shared and self._holder is not None:
            self._holder, self._visiting = None, False
            console.clear()

    def _move(self, action: nk.Action) -> tuple[nk.Event, ...]:
        _, events = nk.step(self.record.state, action)
        self.record = self.record.play(action)
        self._events += events
        return events

    def _ask(self, prompt: str) -> str:
        self._file.keep(self.record)
        return console.ask(prompt)

    def _tell(self, seat: int | None, start: int) -> int:
        """Print the log from an event on, as a seat may know it. Return its length in lines."""
        events = [nk.redact(event, seat) for event in self._events[start:]]
        lines = [*story.log_lines(events, self.record.state)]
        say(*lines, indent=4)
        if seat is not None:
            self._read[seat] = len(self._events)
        return len(lines)

    def _hand_over(self, awaited: int) -> None:
        """Show only what is public until someone says who they are. Enter alone will not do."""
        state, last = self.record.state, self._holder
        if last is not None and self._has_secret:
            self._tell(last, self._read[last])
            self._ask("Press Enter to hide your hand")
        self.hide()
        if last is not None:
            self._tell(None, self._read[last])
        say("", f"Pass the screen to {state.players[awaited].name}.", bold=True)
        able = [seat for seat in self.people if seat == awaited or _may_interrupt(state, seat)]
        is_offer = isinstance(state.phase, nk.OfferPhase)
        for seat in able:
            aside = "withdraw the offer" if is_offer else "act out of turn"
            purpose = "" if seat == awaited else f", to {aside}"
            say(f"{seat + 1:>5}  I am {state.players[seat].name}{purpose}")
        while (taker := dialogs.player_picked(self._ask("Who is there"), able, state)) is None:
            say(
                f"Type {awaited + 1} once only {state.players[awaited].name} can see, or q to quit."
            )
        console.clear()
        self._holder, self._visiting, self._has_secret = taker, taker != awaited, False

    def _take_choice(self, seat: int) -> None:
        """Ask the holder of the screen until they move or pass it on."""
        view = nk.observe(self.record.state, seat)
        menu = menus.choices(view)
        news = self._tell(seat, self._read[seat])
        travels = isinstance(view.phase, nk.RollPhase | nk.JailPhase | nk.FlightPhase)
        room = console.size().lines - news - len(menu) - 6
        if travels and room > 0 and len(board := story.board(view)) <= room:
            say("", *board, "")
        else:
            say("")
            say(*story.holdings(view), indent=10)
        self._show_menu(view, menu)
        while True:
            answer = self._ask(view.players[seat].name)
            if self._shared and (answer in ("h", "hide") or (self._visiting and not answer)):
                self._visiting = self._has_secret = False
                self.hide()
                return
            with suppress(dialogs.Back):
                if actions := self._understand(answer, view, menu):
                    self._make(seat, actions)
                    return
                continue
            self._show_menu(view, menu)

    def _show_menu(self, view: nk.View, menu: list[menus.Choice]) -> None:
        last_lap = view.is_ending and isinstance(view.phase, nk.RollPhase | nk.FlightPhase)
        say(f"{'Last lap. ' * last_lap}{describe(view.phase, view)}", bold=True)
        for choice in menu:
            say(f"{choice.keys[0] or 'Enter':>5}  {choice.label}", indent=7)
        if self._visiting:
            say("Enter  Pass the screen back")
        assert view.viewer is not None
        commands = ["t trade"] * _may_offer(view, view.viewer) + ["h hide"] * self._shared
        say(f"       {', '.join([*commands, 'b board', 's scores', 'l log', '? help', 'q quit'])}")

    def _understand(
        self, answer: str, view: nk.View, menu: list[menus.Choice]
    ) -> tuple[nk.Action, ...]:
        """The legal actions that an answer leads to, or none after saying what is wrong.

        :raises dialogs.Back: If something else has come between the menu and the prompt.
        """
        state, seat = self.record.state, view.viewer
        assert seat is not None
        match answer:
            case "t" | "trade" if _may_offer(view, seat):
                return (dialogs.offer(state, seat),)
            case "t" | "trade":
                say("You can make no offer just now.")
                return ()
            case "b" | "board":
                say(*story.board(view), "")
            case "s" | "score" | "scores":
                say(*score_table(view).split("\n"), "")
            case "l" | "log":
                self._tell(seat, 0)
            case "?" | "help":
                say(*_HELP.split("\n"), "")
            case _:
                return self._checked(menus.picked(answer, menu), menu)
        raise dialogs.Back

    def _checked(
        self, actions: tuple[nk.Action, ...], menu: list[menus.Choice]
    ) -> tuple[nk.Action, ...]:
        """The actions if all of them can be made, so that a slip changes nothing."""
        state = self.record.state
        if not actions:
            keys = ", ".join(choice.keys[0] or "Enter" for choice in menu) or "Enter"
            say(f"That is not a choice. The moves are: {keys}. For help, type ?")
        elif isinstance(actions[0], nk.CompleteCard):
            return (dialogs.payment(state, actions[0]),)
        try:
            for action in actions:
                state = nk.apply(state, action)
        except nk.IllegalAction as refusal:
            say(f"{refusal} Nothing was done.")
            return ()
        return actions

    def _make(self, seat: int, actions: tuple[nk.Action, ...]) -> None:
        events = [event for action in actions for event in self._move(action)]
        if isinstance(actions[0], nk.Offer):
            self._visiting = self._visiting and actions[0].partner not in self.people
        self._has_secret = not isinstance(actions[0], nk.Offer) and any(
            nk.redact(event, seat) != nk.redact(event, None) for event in events
        )


def _may_offer(game: nk.GameState | nk.View, seat: int) -> bool:
    waits = isinstance(game.phase, nk.OfferPhase | nk.DebtPhase)
    return not waits and game.offers_made[seat] < game.edition.rules.offers_per_turn


def _may_interrupt(state: nk.GameState, seat: int) -> bool:
    """Whether a seat might act out of turn, judged by what is public."""
    if isinstance(state.phase, nk.OfferPhase):
        return seat == state.phase.proposer
    return not isinstance(state.phase, nk.DebtPhase)
