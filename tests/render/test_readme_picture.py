"""docs/board.svg. To draw it again: ``python -m tests.render.test_readme_picture``."""

from pathlib import Path

import nookopoly as nk
from nookopoly.render import to_svg

PATH = Path(__file__).parents[2] / "docs" / "board.svg"


def picture(seed=19, turn=64):
    """The middle of a game of players who buy and complete what they can, and sell when poor."""
    state = nk.new_game(["Ada", "Bo", "Cy", "Dee"], seed=seed)
    while state.turn < turn or not isinstance(state.phase, nk.MarketPhase):
        poor = state.players[state.to_act].bells < 30
        ranks = {nk.Sell: 3 if poor else -1, nk.Buy: 2, nk.CompleteCard: 1}
        actions = nk.legal_actions(state)
        first = state.ply % len(actions)
        actions = actions[first:] + actions[:first]
        state = nk.apply(state, max(actions, key=lambda action: ranks.get(type(action), 0)))
    return to_svg(state)


def test_the_picture_is_up_to_date():
    assert PATH.read_text("ascii") == picture(), __doc__


if __name__ == "__main__":
    PATH.write_text(picture(), "ascii", newline="\n")
