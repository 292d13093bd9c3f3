"""A game at one screen: whose turn it is to look, what they are told, and what they choose."""

import nookopoly as nk
from nookopoly.cli import console
from nookopoly.cli.console import say
from nookopoly.cli.play import dialogs, menus
from nookopoly.cli.play.saving import SaveFile
from nookopoly.hosting import warm_up
from nookopoly.hosting.controller import START, Controller, named_table
from nookopoly.render import Language, describe, printable, score_table
from nookopoly.render.sentences import prompts


class Screen(Controller):
    """Plays a record on to its end. ``table`` is up to date whenever that is cut short."""

    def __init__(self, record: nk.Record, file: SaveFile, words: Language) -> None:
        super().__init__(named_table(record), words)
        self._file, self._shared = file, len(self.people) > 1
        for index, move in enumerate(record.moves):  # Each goes on reading from their last move.
            if isinstance(move.action, nk.Action) and move.action.player in self.people:
                self.read[move.action.player] = index

        self._holder = self.people[0] if len(self.people) == 1 else None
        """Whose hand the screen shows."""
        self._visiting = False
        """Whether they took the screen out of turn."""
        self._has_secret = False
        """Whether their last move brought something that only they may read."""

    def play(self) -> None:
        if self.people:
            warm_up(self.table.state.edition)
        else:
            self._tell(None)
        told: list[str] = []
        while (seat := self.table.state.to_act) is not None:
            if seat not in self.people:
                if (delays := self.delays(seat)) != told:
                    say(*(told := delays))
                self.table = self.table.advance(1)  # one move at a time, so Ctrl-C loses none
                if not self.people:
                    self._tell(None)
            elif self._holder is not None and (self._holder == seat or self._visiting):
                self._visiting = self._holder != seat
                self._take_choice(self._holder)
            else:
                self._pass_on(seat)
        self.hide()
        if self.people:
            self._tell(self._holder, min(self.read[seat] for seat in self.people))
        say("", *score_table(self.table.state, language=self._words).split("\n"))

    def hide(self) -> None:
        """Take the hand off a shared screen."""
        if self._shared and self._holder is not None:
            self._holder, self._visiting = None, False
            console.clear()

    def _ask(self, prompt: str) -> str:
        self._file.keep(self.table.record)
        return console.ask(prompt)

    def _tell(self, seat: int | None, since: int | None = None) -> int:
        """Print the log as a seat may know it, and return its length in lines."""
        lines = self.log(seat, since)
        say(*lines, indent=4)
        return len(lines)

    def _pass_on(self, awaited: int) -> None:
        """Show only what is public until someone says who they are. Enter alone will not do."""
        last = self._holder
        if last is not None and self._has_secret:
            self._tell(last)
            self._ask(self._words.say("terminal.enter_to_hide"))
        self.hide()
        if last is not None:
            self._tell(None, self.read[last])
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
        news = self._tell(seat)
        travels = isinstance(view.phase, nk.RollPhase | nk.JailPhase | nk.FlightPhase)
        room = console.size().lines - news - len(menu) - 6
        if travels and room > 0 and len(board := menus.board(view, self._words)) <= room:
            say("", *board, "")
        else:
            say("")
            menus.summarize(view, self._words)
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
            try:
                if actions := self._understand(answer, view, menu):
                    self._make(seat, actions)
                    return
            except dialogs.Back:
                self._show_menu(view, menu)
            except nk.IllegalAction as refusal:
                why = describe(refusal, view, language=self._words)
                say(self._words.say("terminal.nothing_done", refusal=why))

    def _show_menu(self, view: nk.View, menu: list[menus.MenuLine]) -> None:
        assert view.viewer is not None
        say(prompts.heading(view, self._words), bold=True)
        back = menus.MenuLine(("",), self._words.say("terminal.pass_back"), ())
        usable = {
            "t": prompts.may_offer(view),
            "u": self.table.can_undo(view.viewer),
            "h": self._shared,
        }
        menus.show([*menu, *[back] * self._visiting], usable, self._words)

    def _understand(
        self, answer: str, view: nk.View, menu: list[menus.MenuLine]
    ) -> tuple[nk.Action, ...]:
        """The actions that an answer leads to, or none after saying what is wrong.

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

                assert view.viewer is not None
                say(*self.delays(view.viewer))
                say(*prompts.hint(rank(view), view, self._words), "")
            case "b" | "board":
                say(*menus.board(view, self._words), "")
            case "s" | "score" | "scores":
                say(*score_table(view, language=self._words).split("\n"), "")
            case "l" | "log":
                self._tell(view.viewer, START)
            case "?" | "help":
                menus.show_help(view, self._words)
            case _:
                return self._picked(answer, view, menu)
        raise dialogs.Back

    def _picked(
        self, answer: str, view: nk.View, menu: list[menus.MenuLine]
    ) -> tuple[nk.Action, ...]:
        actions, words = menus.picked(answer, menu), self._words
        if not actions:
            keys = [choice.keys[0] for choice in menu] or [""]
            moves = words.listed([key or words.say("terminal.enter") for key in keys], "comma")
            say(words.say("terminal.not_a_choice", keys=moves, key="?"))
        elif isinstance(actions[0], nk.CompleteCard):
            return (dialogs.payment(view, actions[0], words),)
        return actions

    def _make(self, seat: int, actions: tuple[nk.Action, ...]) -> None:
        version = self.table.version
        self.answer(seat, actions)
        if isinstance(actions[0], nk.Offer):
            self._visiting = self._visiting and actions[0].partner not in self.people
        self._has_secret = not isinstance(actions[0], nk.Offer) and (
            self.table.update(seat, version).events != self.table.update(None, version).events
        )

    def _undo(self, seat: int) -> bool:
        """Take back all the moves of the last answer, or else say why not."""
        try:
            moves = self.take_back(seat)
        except nk.IllegalAction as refusal:
            say(describe(refusal, self.table.state, language=self._words))
            return False
        for move in moves:
            label = describe(move.action, nk.observe(self.table.state, seat), language=self._words)
            say(self._words.say("terminal.taken_back", action=label))
        self._has_secret = False
        return True
