"""The expected values are those of the Rules Glossary of the System Reference Document 5.2.1."""

import pytest

from engine.errors import AgainstRules
from tests.table import loaded_dice

DECK = """
ship add Petrel brig; crew add Kit pc hp=60 ac=14 attack=+5; crew add Wren pc hp=60 ac=14; role Kit lookout
ship add Widow brig enemy; monster Shark hp=40 ac=12 attack=+4 damage=1d6+2; onstage Widow Shark
"""
ROLLS = {
    "attack": "aim cannon1 by=Kit; fire cannon1 Widow.hull by=Kit",
    "check": "call-shot Widow by=Kit",
    "initiative": "fight start Wren=3",
    "dex": "save Kit dex 10",
    "str": "save Kit str 10",
    "wis": "save Kit wis 10",
}
A, D, FLAT, FAILS = "advantage", "disadvantage", "flat", "fails"
# Those who cannot act make no attack or check. The check is one of sight.
OWN = {
    "blinded": (D, FAILS, FLAT, FLAT, FLAT, FLAT),
    "charmed": (FLAT,) * 6,
    "deafened": (FLAT,) * 6,
    "frightened": (D, D, D, FLAT, FLAT, FLAT),
    "grappled": (D, FLAT, FLAT, FLAT, FLAT, FLAT),
    "incapacitated": (None, None, D, FLAT, FLAT, FLAT),
    "invisible": (A, FLAT, A, FLAT, FLAT, FLAT),
    "paralyzed": (None, None, D, FAILS, FAILS, FLAT),
    "petrified": (None, None, D, FAILS, FAILS, FLAT),
    "poisoned": (D, D, D, FLAT, FLAT, FLAT),
    "prone": (D, FLAT, FLAT, FLAT, FLAT, FLAT),
    "restrained": (D, FLAT, FLAT, D, FLAT, FLAT),
    "stunned": (None, None, D, FAILS, FAILS, FLAT),
    "unconscious": (None, None, D, FAILS, FAILS, FLAT),
}


def how(table):
    question = table.view().question
    return FAILS if "fails by itself" in dict(question.certainties) else question.mode


@pytest.mark.parametrize("condition", OWN)
def test_a_condition_changes_their_own_rolls(table, condition):
    table(DECK, f"effect Kit {condition}")
    start = len(table.game.history)
    for script, expected in zip(ROLLS.values(), OWN[condition], strict=True):
        if expected:
            table(script)
            assert how(table) == expected, script
            table(f"branch {start}")
        else:
            with pytest.raises(AgainstRules, match=f"Kit is {condition}"):
                table(script)


@pytest.mark.parametrize(
    ("condition", "bite", "cannon", "critical"),
    [
        ("blinded", A, A, False),
        ("invisible", D, D, False),
        ("paralyzed", A, A, True),
        ("petrified", A, A, False),
        ("poisoned", FLAT, FLAT, False),
        ("prone", A, D, False),
        ("restrained", A, A, False),
        ("stunned", A, A, False),
        ("unconscious", A, FLAT, True),
    ],
)
def test_a_condition_changes_attacks_on_them(table, condition, bite, cannon, critical):
    table(DECK, f"effect Kit {condition}; attack Kit by=Shark")
    assert how(table) == bite
    table("15")
    assert table.question["dice"] == ("2d6+2" if critical else "1d6+2")
    table("skip", "fire Widow.cannon1 Kit")
    assert (how(table), table.view().question.certainties) == (cannon, ())


def test_the_grappler_is_attacked_without_disadvantage(table):
    table(DECK, "effect Shark grappled by=Kit; attack Kit by=Shark")
    assert how(table) == FLAT
    table("skip; attack Wren by=Shark")
    assert how(table) == D


def test_each_reason_is_shown_logged_and_can_be_switched_off(table):
    table(DECK, "effect Shark Poisoned by the eel; effect Kit paralyzed; attack Kit by=Shark")
    assert table.view().question.reasons == "target paralyzed cancels poisoned"
    table("without target paralyzed; without within")
    with loaded_dice(19, 12, 1):
        assert "with disadvantage (poisoned). A hit." in table("roll")


@pytest.mark.parametrize(("answer", "left"), [("25", 50), ("yes", 60), ("without stunned; 25", 60)])
def test_a_save_that_fails_by_itself_can_still_be_ruled_a_pass(table, answer, left):
    table(DECK, "effect Kit stunned; save Kit dex 10 damage=10", answer)
    assert table.person("Kit")["hp"] == left


@pytest.mark.parametrize(("damage", "dc"), [(1, 10), (21, 10), (23, 11), (60, 30), (70, 30)])
def test_damage_calls_for_a_concentration_save(table, damage, dc):
    said = table(DECK, "set Kit.temp_hp 50; effect Kit concentrating on Bless", f"damage Kit {damage}")
    assert f"DC {dc} Constitution save" in said
    assert (table.question["step"], table.question["dc"]) == ("concentration", dc)
    table(str(dc))
    assert table.state["effects"]
    table(f"damage Kit {min(damage, 30)}", "9")
    assert not table.state["effects"]


@pytest.mark.parametrize("line", ["effect Kit stunned", "damage Kit 60"])
def test_concentration_ends_without_a_save_for_the_incapacitated(table, line):
    assert "Concentrating ends for Kit." in table(DECK, "effect Kit concentrating", line)
    assert table.question is None


def test_a_concentration_save_waits_for_the_rest_of_a_volley(table):
    table(DECK, "effect Kit concentrating; volley Kit guns=2 by=Widow; 20; 10")
    assert table.question["step"] == "attack"
    table("1")
    assert table.question["step"] == "concentration"


def test_a_creature_is_immune_to_some_conditions_and_stone_resists_all_damage(table):
    table(DECK, "foe skeleton; effect Kit petrified")
    for who in ("Skeleton", "Kit"):
        with pytest.raises(AgainstRules, match="immune to being poisoned"):
            table(f"effect {who} poisoned")
    assert "is immune to being poisoned" in table("save Skeleton con 12 effect=poisoned; no")
    table("damage Kit 9; damage Kit 9 fire")
    assert table.person("Kit")["hp"] == 52


def test_conditions_count_in_a_melee(table):
    table("ship add Petrel brig; set Petrel.hands 1; foe bandit aboard=Petrel; effect Bandit prone; fight start")
    with loaded_dice(1, 2, 20, 2):
        said = table("melee Petrel")
    assert "with advantage (target prone)" in said
    assert "with disadvantage (prone)" in said


@pytest.mark.parametrize(
    ("words", "mode"),
    [
        ("poisoned", "disadvantage"),
        ("Poisoned by the eel", "disadvantage"),
        ("poisoned (eel)", "disadvantage"),
        ("poisoned badly", "disadvantage"),
        ("Poisoned Blade's blessing", "flat"),
    ],
)
def test_words_are_a_condition_only_if_they_name_one(table, words, mode):
    table(f"ship add Petrel brig; crew add Kit pc; effect Kit {words}; pilot docking by=Kit")
    assert table.question["mode"] == mode
