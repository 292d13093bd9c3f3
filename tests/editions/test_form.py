"""The form of an edition's file follows the model."""

from typing import get_args

import attrs
import pytest

import nookopoly as nk
from nookopoly.core.model.cards import SkillEffect
from nookopoly.core.model.effects import EffectName, SpaceKind
from nookopoly.core.model.limits import Amount
from nookopoly.editions import form
from nookopoly.editions.problems import Problems
from nookopoly.editions.reading.reader import Reader
from nookopoly.editions.shapes import table_of


@pytest.mark.parametrize(
    ("shape", "cls", "tags"),
    [
        (form.LISTS["spaces"].item, nk.Space, get_args(SpaceKind)),
        (form.LISTS["skills"].item, nk.Skill, get_args(SkillEffect)),
        (form.LISTS["chance_cards"].item, nk.ChanceCard, get_args(EffectName)),
        (form.LISTS["miles_cards"].item, nk.MilesCard, ["tokens", "any_tokens", "bells"]),
    ],
)
def test_the_form_has_every_kind_effect_and_field_of_the_model(shape, cls, tags):
    assert set(shape.tables) == set(tags)
    assert set(shape.common.keys) - {"copies"} == set(attrs.fields_dict(cls))


def test_an_option_is_declared_by_its_field_alone():
    @attrs.frozen(kw_only=True)
    class Options:
        fast: bool = False
        cap: Amount | None = None

    problems = Problems("")
    reader, shape = Reader(problems), table_of(Options)
    assert reader.value({"Fast": True, "cap": 3}, shape, "rules") == {"fast": True, "cap": 3}
    assert reader.value({}, shape, "rules") == {}
    reader.value({"fast": 1, "cap": -1}, shape, "rules")
    assert problems.found == [
        "rules.fast: expected true or false, not 1",
        "rules.cap: must be at least 0, not -1",
    ]
