"""The widget of one person's seat, and seating that person and the bots."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import SupportsIndex

import ipywidgets

from nookopoly.analysis import rank
from nookopoly.arguments import unexpected
from nookopoly.bots import Bot, built_in_bots
from nookopoly.core import Action, CompleteCard, EndTurn, GameState, Record, Roll, View, observe
from nookopoly.editions.loading import GivenEdition, edition_of
from nookopoly.editions.new_games import new_game
from nookopoly.errors import HouseError, IllegalAction, SetupError
from nookopoly.hosting import Table, seating, warm_up
from nookopoly.hosting.controller import START, Controller, Saved, named_table
from nookopoly.hosting.table import given_house
from nookopoly.notebook import forms, parts
from nookopoly.notebook.parts import Widget, markup, row, text
from nookopoly.render import describe, selector, to_svg
from nookopoly.render.sentences import prompts
from nookopoly.render.text import score_rows
from nookopoly.simulation.results.display import html_table
from nookopoly.words.language import Language, Spoken


class Game(ipywidgets.Box):  # type: ignore[misc]
    """A game against bots, as an ipywidgets widget. The page gets only what your seat may know.

    :raises SetupError: Unless exactly one seat is a person's.
    """

    def __init__(self, table: Table, language: Spoken = "en") -> None:
        self._words = Language(language)
        self._controller = Controller(table, self._words)
        players, people = table.state.players, self._controller.people
        if len(people) != 1:
            names = "".join(f", {players[seat].name!r}" for seat in people)
            raise SetupError(
                f"A notebook game needs one person, and this has {len(people)}{names}. "
                f"The bots are {', '.join(built_in_bots())}."
            )
        given_house(table)
        for bot in table.bots.values():
            seating.found(bot, {})  # now, and not at its turn
        self.table, self._seat = table.advance(), people[0]
        warm_up(table.state.edition)
        self._lines: list[str] = []
        self._page = object()
        """Stands for the buttons on show. A click on any other is too late."""

        self._board, self._notice, self._log = (ipywidgets.HTML() for _ in range(3))
        self._controls = ipywidgets.VBox()
        side = ipywidgets.VBox([self._controls, self._notice, self._log])
        super().__init__([self._board.add_class("nk-board"), side.add_class("nk-side")])
        self.add_class("nookopoly").add_class(f"nk-{self.model_id}")
        self._draw(0)

    @property
    def table(self) -> Table:
        """The game as it stands, with every secret. ``save`` it to go on another day."""
        return self._controller.table

    @table.setter
    def table(self, table: Table) -> None:
        self._controller.table = table

    def __repr__(self) -> str:
        return f"<Game of seat {self._seat} at {self.table!r}>"

    def _draw(self, old: int) -> None:
        """Bring everything up to date. So many lines of the log are no news."""
        self._lines += self._controller.log(self._seat)
        view = observe(self.table.state, self._seat)
        self._log.value = parts.log(self._lines, old)
        scores = html_table(score_rows(view, self._words)) if view.is_over else ""
        self._board.value = parts.STYLE + scores + to_svg(view, language=self._words)
        self._show(partial(self._menu, view))

    def _show(self, widgets: Callable[[], Iterator[Widget]]) -> None:
        self._page, self._notice.value, old = object(), "", self._controls.children
        self._controls.children = [*widgets()]
        parts.close(old)

    def _button(self, label: str, deed: Callable[[], object], *, main: bool = False) -> Widget:
        page = self._page

        def pressed() -> None:
            try:
                if page is self._page:
                    deed()
            except IllegalAction as refusal:
                self._warn(describe(refusal, self.table.state, language=self._words))
            except HouseError as error:
                self._warn(f"{error} {error.__cause__ or ''}")

        return parts.button(label, pressed, main=main)

    def _warn(self, *sentences: str) -> None:
        lines = "<br>".join(map(markup, sentences))
        self._notice.value = f'<p class="nk-notice" role="alert">{lines}</p>'

    def _menu(self, view: View) -> Iterator[Widget]:
        yield text(prompts.heading(view, self._words), bold=True)
        if view.to_act != self._seat:
            return
        moves = prompts.labelled(view.actions, view, self._words).items()
        # Rolling and ending the turn keep one place, so that the pointer can rest there.
        for label, action in sorted(moves, key=lambda move: type(move[1]) not in (Roll, EndTurn)):
            deed = partial(self._choose, view, action)
            yield self._button(label, deed, main=isinstance(action, Roll))
        for label, sales in prompts.bulk_sales(view, self._words):
            if len(sales) > 1:
                yield self._button(label, partial(self._play, *sales))
        yield row(*self._asides(view))

    def _asides(self, view: View) -> Iterator[Widget]:
        words = self._words
        for partner in self.table.bots if prompts.may_offer(view) else ():
            deed = partial(self._fill_in, view, partial(forms.offer, view, partner, words))
            name = view.players[partner].name
            yield self._button(words.say("notebook.trade_with", player=name), deed)
        if self.table.can_undo(self._seat):
            yield self._button(words.say("notebook.undo"), self._undo)
        yield self._button(words.say("notebook.hint"), partial(self._hint, view))
        yield self._button(
            words.say("notebook.help"), partial(self._warn, prompts.rules(view, words))
        )

    def _hint(self, view: View) -> None:
        self._warn(*self._controller.delays(self._seat))
        ranked = rank(view)
        self._warn(*prompts.hint(ranked, view, self._words))
        if mark := selector(ranked[0].action, view):
            self._notice.value += f"<style>.nk-{self.model_id} {mark} {parts.MARKED}</style>"

    def _choose(self, view: View, action: Action) -> None:
        if isinstance(action, CompleteCard) and (choice := prompts.payment(view, action)):
            self._fill_in(view, partial(forms.payment, view, action, choice, self._words))
        else:
            self._play(action)

    def _fill_in(self, view: View, step: Callable[[], Action | forms.Form]) -> None:
        """Show the form that a step leads to, or make its move."""
        if not isinstance(form := step(), forms.Form):
            self._play(form)
            return

        def widgets() -> Iterator[Widget]:
            yield from form.widgets
            yield row(
                self._button(form.label, partial(self._fill_in, view, form.answer), main=True),
                self._button(
                    self._words.say("notebook.back"), partial(self._show, partial(self._menu, view))
                ),
            )

        self._show(widgets)

    def _play(self, *actions: Action) -> None:
        old = len(self._lines)
        self._controller.answer(self._seat, actions)
        self._draw(old)
        self._let_bots_move(old)

    def _let_bots_move(self, old: int) -> None:
        try:
            while (seat := self.table.state.to_act) not in (self._seat, None):
                if delays := self._controller.delays(seat):
                    self._warn(*delays)
                self.table = self.table.advance(1)
                if self.table.state.to_act != seat:
                    self._draw(old)
        except (Exception, KeyboardInterrupt) as error:  # a notebook shows no callback's error
            self._draw(old)
            retry = partial(self._let_bots_move, old)
            self._show(lambda: iter([self._button(self._words.say("notebook.go_on"), retry)]))
            self._warn(f"{error} {error.__cause__ or ''}")

    def _undo(self) -> None:
        """Take back all the moves of the last click."""
        self._controller.take_back(self._seat)
        self._lines = self._controller.log(self._seat, START)
        self._draw(len(self._lines))


def play(
    *players: str | Bot,
    edition: GivenEdition = None,
    seed: SupportsIndex | None = None,
    first_player: SupportsIndex | None = None,
    resume: Table | Record | GameState | None = None,
    language: Spoken = "en",
) -> Game:
    """A game against bots, which shows when it is a cell's last value.

    :param players: In seat order: your name, and for each other seat a bot or a built-in bot's
        name. Greedy bots join a lone player. The next three are those of :func:`new_game`.
    :param resume: A game to go on with, in place of all those: a table, or else a record or state
        whose bots are named as in the terminal, such as "Cog (greedy)".
    :param language: A tag such as ``"nb"``, or the ``Path`` of a catalogue.
    :raises SetupError: For a bad argument, or unless exactly one player is a person.
    """
    if resume is None:
        box, players = edition_of(edition), players or ("Player",)
        if len(players) == 1 and isinstance(players[0], str):
            players = (*seating.filled([players[0]], box),)
        names = seating.names_for(players)
        start = new_game(names, seed=seed, edition=box, first_player=first_player)
        given = [seating.kind_of(p) if isinstance(p, str) else p for p in players]
        bots = {seat: bot for seat, bot in enumerate(given) if bot is not None}
        return Game(Table(Record(start), bots), language)
    if players or any(option is not None for option in (edition, seed, first_player)):
        raise SetupError("A resumed game has its own players, edition, seed and first player.")
    if not isinstance(resume, Saved):
        raise unexpected("a Table, a Record or a GameState, such as load() gives", resume)
    return Game(resume if isinstance(resume, Table) else named_table(resume), language)
