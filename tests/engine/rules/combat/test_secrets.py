import re

import pytest

from tests.engine.rules.combat.brigs import (
    BRIGS,
    DUEL,
)


@pytest.mark.parametrize(
    "lines",
    [
        "full-speed by=Rusk; 4; rush by=Rusk !; 17; next",
        "set Widow.anchor-length 7; about by=Rusk; 17; anchor raise",
        "hard-about by=Rusk; trim mast1 -5; 17; furl; move",
        "ram Widow Petrel; 14; join Rusk 7; board 5 Petrel",
        "set Widow.holes 4; next; next; next; bail Widow; patch Widow",
        "damage Widow 44; damage Widow 9; damage Widow.hands 3",
        "volley Petrel; 9 9 9; effect Rusk hasted rounds=3; damage Rusk 4; heal Rusk 2",
    ],
)
def test_the_players_hear_none_of_the_enemys_figures(table, lines):
    table(
        BRIGS,
        "crew add Rusk ship=Widow hp=30; role Rusk captain; role Rusk pilot; fight start Widow=16 Petrel=10; next",
    )
    heard = " ".join(sentence for line in lines.split("; ") for sentence in table.submit(line).public)
    assert heard
    assert not re.findall(r"\b\d+", re.sub(r"Round \d|Petrel moves 60|0 of 3 hit", "", heard))


def test_the_players_see_neither_the_enemys_count_nor_her_armor_class(table):
    table(DUEL, "fire cannon1 Widow")
    view = table.view(players=True)
    assert [(place.initiative, place.actions) for place in view.fight.order] == [(16, (2, 3)), (None, None)]
    assert (view.question.dc, view.question.chance) == (None, None)
    assert "AC" not in " ".join(table.submit("18").public)
