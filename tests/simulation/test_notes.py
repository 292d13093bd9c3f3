"""What a printed result says of the turn limit and of chosen skills."""

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, random_bot
from nookopoly.simulation import compare, compare_bots, simulate, sweep, tournament
from tests.simulation.helpers import edition

BOTS = [greedy_bot, random_bot]
CUT = edition(max_turns=1)  # Nobody can buy seven decorations in one turn.
WHOLE = edition(decoration_limit=1)
EXPERIMENTS = {
    "simulate": lambda rules, **more: simulate(BOTS, 3, edition=rules, **more),
    "compare": lambda rules, **more: compare(BOTS, rules, rules, 3, **more),
    "sweep": lambda rules: sweep(BOTS, {"rules.markers": [1]}, 3, edition=rules),
    "tournament": lambda rules: tournament(BOTS, 3, players=2, edition=rules),
    "compare_bots": lambda rules: compare_bots(*BOTS, 3, against=[greedy_bot], edition=rules),
}


def says(result, words):
    assert (words in str(result)) == (words in result._repr_html_())
    return words in str(result)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_it_says_how_many_games_hit_the_turn_limit_if_any_did(name):
    assert says(EXPERIMENTS[name](CUT), "3 of 3 games hit the turn limit.")
    assert not says(EXPERIMENTS[name](WHOLE), "turn limit")


def test_every_side_and_setting_counts():
    both = compare(BOTS, WHOLE, CUT, 2)
    assert says(both, "After: 2 of 2 games hit")
    assert not says(both, "Before: ")
    limits = sweep(BOTS, {"rules.max_turns": [1000, 1, 1]}, 2, edition=edition(decoration_limit=2))
    assert says(limits, "Over all settings, 4 of 6 games hit")


@pytest.mark.parametrize("name", ["simulate", "compare"])
def test_a_table_of_chosen_skills_says_so_and_names_the_remedy(name):
    chosen = EXPERIMENTS[name](WHOLE)
    assert says(chosen, "Players chose their skills")
    assert says(chosen, "skills_by_lot=True (--skills-by-lot) measures the skill itself")
    assert not says(EXPERIMENTS[name](WHOLE, skills_by_lot=True), "chose")
    unskilled = nk.edition_from_dict({**nk.to_dict(CUT), "skills": []})
    assert not says(EXPERIMENTS[name](unskilled), "chose")


@pytest.mark.parametrize("name", ["sweep", "tournament", "compare_bots"])
def test_without_that_table_there_is_no_word_of_skills(name):
    assert not says(EXPERIMENTS[name](CUT), "skill")
