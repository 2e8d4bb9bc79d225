from contextlib import suppress
from random import Random

import pytest

from engine.errors import AgainstRules, NotUnderstood, Refusal
from engine.rules.dm.paths import Slot, follow, spelled
from tests.simulator.checks import accepts
from tests.table import tail


@pytest.fixture
def table(table):
    table("ship add Gannet skyship; crew add Wren pc hp=30; role Wren pilot both; role Wren captain")
    table("ship add Widow brig enemy; crew add Rusk ship=Widow; voyage 9; leg start")
    return table


def test_the_figures_that_scripts_rely_on_can_be_set(table):
    table("set Gannet.holes 2; set Gannet.flooding 3; set Gannet.hands 4; set Gannet.quality -1; set Gannet.flight 5h")
    table("set Gannet.hull.hp 120; set Wren.hp 7")
    assert table("set wren.exh 2") == "DM's ruling: Wren's exhaustion 0 → 2."
    wanted = {"holes": 2, "flooding": 3, "hands": 4, "quality": -1, "flight_minutes": 300}
    assert wanted.items() <= table.ship("Gannet").items()
    assert (table.hp("Gannet"), table.person("Wren")["hp"], table.person("Wren")["exhaustion"]) == (120, 7, 2)


@pytest.mark.parametrize(
    "ruling", ["Gannet.holes -1", "Gannet.holes few", "Wren.exhaustion 7", "Gannet 3", "Wren.hp.x 3"]
)
def test_a_figure_takes_only_what_it_can_be(table, ruling):
    with pytest.raises(NotUnderstood):
        table(f"set {ruling}")


def test_a_figure_may_be_a_list(table):
    table("set Gannet.immune fire, cold; damage Gannet 50 fire; damage Gannet 30 poison")
    assert table.hp("Gannet") == 170


def test_hit_points_past_the_maximum_need_overruling(table):
    with pytest.raises(AgainstRules):
        table("set Wren.hp 40")
    table("set Wren.hp 40 !")
    assert (table.person("Wren")["hp"], table.person("Wren")["max"]) == (40, 40)


@pytest.mark.parametrize(
    "ruling",
    [
        "Widow.hull.hp 9",
        "Widow.cannon1.ac 9",
        "Rusk.hp 9",
        "voyage.lost yes",
        "voyage.days 20",
        "leg.climb 2",
        "rules.rush-dc 9",
    ],
)
def test_a_ruling_on_a_secret_is_secret(table, ruling):
    def heard():
        return tail(table.game.history, len(table.game.history), 99, players=True)

    before = heard()
    assert table.submit(f"set {ruling}").public == []
    assert heard() == before


def every_ruling(campaign, path=()):
    node = follow(campaign, list(path))
    if not isinstance(node, Slot):
        for name in node:
            yield from every_ruling(campaign, (*path, name))
        return
    extremes = ["-20", "-10", "0", "1", "6", "20", "40", "100", "365", "1000", "10000", "100000", "1m", "1000d", "none"]
    legal = []
    for value in node.setting.options or extremes:
        with suppress(Refusal):
            node.setting.read(value)
            legal.append(value)
    for value in legal if node.setting.options else dict.fromkeys(legal[:2] + legal[-2:]):
        yield f"set {spelled(campaign, list(path))} {value} !"


def play_on_after(game, rulings):
    start = len(game.history)
    for ruling in rulings:
        if accepts(game, ruling):
            for line in ("fire !", "roll", "roll", "next !", "ram Gannet !", "roll", "fight end !", "leg roll !"):
                accepts(game, line)
            for line in ("leg end !", "roll", "wait 1h !", "land !", "wait 1d !", "port !", f"branch {start}"):
                accepts(game, line)


def test_play_goes_on_after_a_figure_is_set_to_an_extreme(table):
    table("fight start Gannet=20 Wren=3 Widow=2 Rusk=1")
    play_on_after(table.game, Random(1).sample(list(every_ruling(table.game.campaign)), 20))


@pytest.mark.parametrize(
    ("lines", "bonus"),
    [
        ("set Kit.level 4", 2),
        ("set Kit.level 5", 3),
        ("prowess Kit level=17", 6),
        ("set Kit.level 9; set Kit.level 8", 3),
        ("set Kit.level 9; set Kit.level none", 4),
        ("set Kit.proficiency 3; set Kit.level 5", 3),
        ("set Kit.level 4; set Kit.proficiency 3; set Kit.level 5", 4),  # an Ioun stone's +1 is kept
    ],
)
def test_the_proficiency_bonus_follows_the_level(table, lines, bonus):
    table("ship add Gull brig; crew add Kit pc wis=10; set Kit.proficient.perception yes", lines)
    [kit] = [each for each in table.game.campaign.people.values() if each.name == "Kit"]
    assert kit.modifier("perception") == bonus
