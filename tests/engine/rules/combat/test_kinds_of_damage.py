"""What is resisted only from a weapon that is not magic, and a ship's weapon that deals two types."""

import pytest

from tests.engine.rules.combat.brigs import DUEL
from tests.engine.rules.combat.test_players_turn import BOARDED, hp

TOUGH = f"{BOARDED}; set Rusk.resistant nonmagical-slashing nonmagical-bludgeoning; set Rusk.immune nonmagical-piercing"


@pytest.mark.parametrize(
    ("lines", "taken"),
    [
        ("attack Rusk type=slashing; 20; 9", 4),
        ("attack Rusk type=piercing; 20; 9", 0),
        ("attack Rusk type=slashing magic; 20; 9", 9),
        ("attack Rusk type=fire; 20; 9", 9),
        ("damage Rusk 9 slashing", 4),
        ("damage Rusk 9 piercing magic", 9),
        ("save Rusk dex 30 damage=9 type=slashing; 1", 9),  # which is no attack
        ("set Wren.spell-attack 7; cast ice knife Rusk; 20; 9", 9),
    ],
)
def test_only_an_attack_that_is_not_magic_is_resisted(table, lines, taken):
    table(TOUGH, lines)
    assert hp(table, "Rusk") == 84 - taken


def test_the_log_says_why(table):
    assert "Rusk resists nonmagical slashing: 9 becomes 4" in table(TOUGH, "damage Rusk 9 slashing")


def test_the_hands_cutlasses_cannot_hurt_a_werewolf(table):
    table("ship add Petrel brig; monster Wolf hp=50 ac=1; set Wolf.immune nonmagical-slashing; board Wolf Petrel !")
    assert "Wolf is immune to slashing" in table("fight start Petrel=20 Wolf=1; melee")
    assert hp(table, "Wolf") == 50


def test_a_hull_takes_the_bolt_and_not_its_poison(table):
    table(DUEL, "set Petrel.cannon1.extra-damage 4d6; set Petrel.cannon1.extra-type poison")
    table("fire cannon1 Widow.hull; 25; 40; 14")
    assert table.hp("Widow") == 260
