import pytest

from tests.engine.rules.combat.brigs import BRIGS, led_by, objects, offered, on_to, running, with_officer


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


def test_a_duration_outlasts_the_fight_with_the_rounds_that_it_has_left(table):
    table(led_by("cook"), "effect Ash blessed for=1m; effect Ash shielded for=10m", *["next"] * 9, "fight end")
    table.reopen()
    assert running(table) == ["blessed", "shielded"]
    assert "wait 10m" in offered(table)
    table("fight start Ash=20 Petrel=16 Widow=10", *["next"] * 18)  # seven more of Ash's turns begin
    assert running(table) == ["blessed", "shielded"]
    table("next; fight end; wait 8m")
    assert running(table) == ["shielded"]
    table("wait 1m")
    assert running(table) == []


def test_a_spell_and_its_concentration_outlast_the_fight_together(table):
    table(led_by("cook"), "cast shield of faith; fight end; wait 9m")
    assert len(running(table)) == 2
    table("wait 1m")
    assert running(table) == []


@pytest.mark.parametrize(("time", "after"), [("1m", []), ("2m", ["paralyzed"])])
def test_an_affliction_in_its_last_minute_wears_off_with_the_fight(table, time, after):
    table(led_by("cook"), f"effect Ash paralyzed for={time}; fight end")
    assert running(table) == after


def test_what_was_cast_before_the_fight_runs_out_in_it(table):
    table(with_officer("cook"), "effect Ash blessed for=1m; fight start Ash=20 Petrel=16 Widow=10", *["next"] * 27)
    assert running(table) == ["blessed"]
    table("next")
    assert running(table) == []


@pytest.mark.parametrize("who", ["Ash", "Widow"])
def test_a_duration_does_not_end_when_someone_leaves_the_order(table, who):
    table(led_by("cook"), f"effect Ash blessed for=10m of=Widow; leave {who}")
    assert running(table) == ["blessed"]


@pytest.mark.parametrize(
    ("height", "condition", "falls"),
    [(60, "prone", True), (60, "restrained", True), (60, "poisoned", False), (0, "prone", False)],
)
def test_the_dm_is_warned_when_a_flier_would_fall(table, height, condition, falls):
    table("ship add Petrel brig; foe harpy; engage 100 n Petrel=20 Harpy=10", f"place Harpy 100 n altitude={height}")
    said = table(f"save Harpy str 30 effect={condition}; 1")
    assert ("Harpy is 60 ft up, and falls unless it hovers" in said, "ft up" in said) == (falls, falls)
