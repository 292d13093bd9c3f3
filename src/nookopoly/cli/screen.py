"""A game at one screen: whose turn it is to look, what they are told, and what they choose."""

from contextlib import suppress
from typing import Final

import nookopoly as nk
from nookopoly.cli import console, dialogs, holdings, menus
from nookopoly.cli.console import say
from nookopoly.cli.saving import SaveFile
from nookopoly.hosting import Table
from nookopoly.hosting.nicknames import bots_in
from nookopoly.render import Language, advice, describe, game_log, printable, prompts, score_table

_UNREAD: Final = -1
"""Before version 0, and the line that begins the first turn."""


class Screen:
    """Plays a record on to its end. ``table`` is up to date whenever that is cut short."""

    def __init__(self, record: nk.Record, file: SaveFile, words: Language) -> None:
        self._words = words
        self.table, self._file = Table(record, bots_in(record.start)), file
        bots = self.table.bots
        self.people = [seat for seat in range(len(record.start.players)) if seat not in bots]
        self._shared = len(self.people) > 1

        last_moves = {move.action.player: index for index, move in enumerate(record.moves)}
        self._read = {seat: last_moves.get(seat, _UNREAD) for seat in self.people}
        """The version up to which each person has been shown the log."""
        self._misled: set[int] = set()
        """Who has been shown a move that was taken back, and is yet to be told so."""
        self._answers: list[int] = []
        """The versions at which people chose. One answer may make several moves."""

        self._holder = self.people[0] if len(self.people) == 1 else None
        """Whose hand the screen shows."""
        self._visiting = False
        """Whether they took the screen out of turn."""
        self._has_secret = False
        """Whether their last move brought something that only they may read."""

    def play(self) -> None:
        if not self.people:
            self._tell(None, _UNREAD)
        while (seat := self.table.state.to_act) is not None:
            if seat not in self.people:
                self._let_bot_move()
            elif self._holder is not None and (self._holder == seat or self._visiting):
                self._visiting = self._holder != seat
                self._take_choice(self._holder)
            else:
                self._pass_on(seat)
        self.hide()
        if self.people:
            self._tell(self._holder, min(self._read.values()))
        say("", *score_table(self.table.state, language=self._words).split("\n"))

    def hide(self) -> None:
        """Take the hand off a shared screen."""
        if self._shared and self._holder is not None:
            self._holder, self._visiting = None, False
            console.clear()

    def _let_bot_move(self) -> None:
        """One move at a time, so that Ctrl-C loses none. With nobody playing, nothing is secret."""
        before, self.table = self.table.state, self.table.advance(1)
        if not self.people:
            _, events = nk.step(before, self.table.record.moves[-1].action)
            say(*game_log.log_lines(events, before, self._words), indent=4)

    def _ask(self, prompt: str) -> str:
        self._file.keep(self.table.record)
        return console.ask(prompt)

    def _tell(self, seat: int | None, since: int) -> int:
        """Print the log from a version on, as a seat may know it. Return its length in lines."""
        update = self.table.update(seat, max(since, 0))
        opening = game_log.opening(self.table.record.start) if since == _UNREAD else []
        lines = [*game_log.log_lines([*opening, *update.events], update.view, self._words)]
        if seat is not None:
            self._read[seat] = update.version
            if seat in self._misled:
                self._misled.remove(seat)
                lines.insert(0, self._words.say("terminal.seen_taken_back", key="l"))
        say(*lines, indent=4)
        return len(lines)

    def _pass_on(self, awaited: int) -> None:
        """Show only what is public until someone says who they are. Enter alone will not do."""
        last = self._holder
        if last is not None and self._has_secret:
            self._tell(last, self._read[last])
            self._ask(self._words.say("terminal.enter_to_hide"))
        self.hide()
        if last is not None:
            self._tell(None, self._read[last])
        taker = self._who_is_there(nk.observe(self.table.state, None), awaited)
        console.clear()
        self._holder, self._visiting, self._has_secret = taker, taker != awaited, False

    def _who_is_there(self, public: nk.View, awaited: int) -> int:
        words, name = self._words, public.players[awaited].name
        say("", words.say("terminal.pass_on", player=name), bold=True)
        able = [s for s in self.people if s == awaited or prompts.may_interrupt(public, s)]
        is_offer = isinstance(public.phase, nk.OfferPhase)
        aside = "terminal.i_am_to_withdraw" if is_offer else "terminal.i_am_to_interrupt"
        for seat in able:
            claim = "terminal.i_am" if seat == awaited else aside
            console.option(str(seat + 1), words.say(claim, player=public.players[seat].name))
        question = words.say("terminal.who_is_there")
        while (taker := dialogs.player_picked(self._ask(question), able, public)) is None:
            say(words.say("terminal.type_your_number", number=awaited + 1, player=name, key="q"))
        return taker

    def _take_choice(self, seat: int) -> None:
        """Ask the holder of the screen until they move or pass it on."""
        view = nk.observe(self.table.state, seat)
        menu = menus.choices(view, self._words)
        news = self._tell(seat, self._read[seat])
        travels = isinstance(view.phase, nk.RollPhase | nk.JailPhase | nk.FlightPhase)
        room = console.size().lines - news - len(menu) - 6
        if travels and room > 0 and len(board := holdings.board(view, self._words)) <= room:
            say("", *board, "")
        else:
            say("")
            holdings.summarize(view, self._words)
        self._show_menu(view, menu)
        while True:
            answer = self._ask(printable(view.players[seat].name))
            if answer in ("u", "undo"):
                if self._undo(seat):
                    return
                continue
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
        assert view.viewer is not None
        say(prompts.heading(view, self._words), bold=True)
        back = menus.Choice(("",), self._words.say("terminal.pass_back"), ())
        usable = {
            "t": prompts.may_offer(view),
            "u": self.table.can_undo(view.viewer),
            "h": self._shared,
        }
        menus.show([*menu, *[back] * self._visiting], usable, self._words)

    def _understand(
        self, answer: str, view: nk.View, menu: list[menus.Choice]
    ) -> tuple[nk.Action, ...]:
        """The legal actions that an answer leads to, or none after saying what is wrong.

        :raises dialogs.Back: If something else has come between the menu and the prompt.
        """
        match answer:
            case "t" | "trade" if prompts.may_offer(view):
                return (dialogs.offer(view, self._words),)
            case "t" | "trade":
                say(self._words.say("terminal.no_offer"))
                return ()
            case "i" | "hint":
                from nookopoly.analysis import rank

                say(*advice.hint(rank(view), view, self._words), "")
            case "b" | "board":
                say(*holdings.board(view, self._words), "")
            case "s" | "score" | "scores":
                say(*score_table(view, language=self._words).split("\n"), "")
            case "l" | "log":
                self._tell(view.viewer, _UNREAD)
            case "?" | "help":
                menus.show_help(view, self._words)
            case _:
                return self._checked(menus.picked(answer, menu), menu)
        raise dialogs.Back

    def _checked(
        self, actions: tuple[nk.Action, ...], menu: list[menus.Choice]
    ) -> tuple[nk.Action, ...]:
        """The actions if all of them can be made, so that a slip changes nothing."""
        state, words = self.table.state, self._words
        if not actions:
            keys = [choice.keys[0] for choice in menu] or [""]
            moves = words.listed([key or words.say("terminal.enter") for key in keys], "comma")
            say(words.say("terminal.not_a_choice", keys=moves, key="?"))
        elif isinstance(actions[0], nk.CompleteCard):
            return (dialogs.payment(nk.observe(state, actions[0].player), actions[0], words),)
        try:
            for action in actions:
                state = nk.apply(state, action)
        except nk.IllegalAction as refusal:
            say(
                words.say("terminal.nothing_done", refusal=describe(refusal, state, language=words))
            )
            return ()
        return actions

    def _make(self, seat: int, actions: tuple[nk.Action, ...]) -> None:
        self._answers.append(version := self.table.version)
        for action in actions:
            self.table = self.table.submit(seat, action, self.table.version)
        if isinstance(actions[0], nk.Offer):
            self._visiting = self._visiting and actions[0].partner not in self.people
        self._has_secret = not isinstance(actions[0], nk.Offer) and (
            self.table.update(seat, version).events != self.table.update(None, version).events
        )

    def _undo(self, seat: int) -> bool:
        """Take back all the moves of the last answer, or else say why not."""
        try:
            table = self.table.undo(seat)
        except nk.IllegalAction as refusal:
            say(describe(refusal, self.table.state, language=self._words))
            return False
        kept = self._answers.pop() if self._answers else len(table.record)
        while len(table.record) > kept and table.can_undo(seat):
            table = table.undo(seat)
        kept = len(table.record)
        for move in self.table.record.moves[kept:]:
            label = describe(move.action, nk.observe(table.state, seat), language=self._words)
            say(self._words.say("terminal.taken_back", action=label))
        # As after resuming, versions count the moves again, so each person's log keeps its place.
        self.table, self._has_secret = Table(table.record, table.bots), False
        self._misled |= {other for other, read in self._read.items() if read > kept} - {seat}
        self._read = {other: min(read, kept) for other, read in self._read.items()}
        return True
