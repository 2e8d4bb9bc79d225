import pytest

from tests.engine.rules.combat.brigs import BRIGS, led_by, objects, on_to, running, with_officer


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("until=start", 3),
        ("until=end", 4),
        ("rounds=2", 7),
        ("until=start of=Widow", 2),
        ("until=end of=Petrel", 2),
        ("for=1m", 31),
    ],
)
def test_an_effect_ends_on_the_right_turn(table, duration, turns):
    table(led_by("cook"), f"effect Ash blessed {duration}", *["next"] * (turns - 1))
    assert running(table) == ["blessed"]
    assert "Blessed ends for Ash." in table("next")
    assert running(table) == []


def test_a_condition_outlasts_the_fight_until_it_is_lifted(table):
    table(led_by("cook"), "effect Ash poisoned; effect Ash hasted rounds=5; fight end; wait 1d")
    assert running(table) == ["poisoned"]
    table("lift Ash pois")
    assert running(table) == []


def test_an_effect_by_the_clock(table):
    table(with_officer("cook"), "effect Ash water breathing for=1h; wait 59m")
    assert running(table) == ["water breathing"]
    table("wait 1m")
    assert running(table) == []


def test_an_effect_ends_when_the_one_who_times_it_leaves(table):
    table(led_by("cook"), "effect Ash grappled of=Widow; leave Widow")
    assert running(table) == []


def test_a_ship_is_immune_to_most_conditions(table):
    table(BRIGS, "effect Petrel on fire")
    objects(table, "effect Petrel prone", "immune")


def test_the_enemys_effects_are_kept_from_the_players(table):
    table(BRIGS, "crew add Rusk ship=Widow; role Rusk lookout; fight start Rusk=20 Petrel=16 Widow=10; call-shot; yes")
    assert (running(table), table.view(players=True).effects) == (["Call the Shot"], ())
    on_to(table, "Rusk")
    assert table.submit("next").public == ["Petrel's turn."]
