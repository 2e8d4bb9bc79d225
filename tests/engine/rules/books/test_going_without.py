import pytest

from engine.errors import AgainstRules


@pytest.fixture
def crew(table):
    table("ship add Petrel brig; crew add Kit pc hp=20; crew add Wren pc hp=20; role hands lookout night")
    return table


def level(table):
    return table.person("Kit")["exhaustion"]


def stores(table):
    return table.ship("Petrel")["stores"]


def test_a_leg_is_charged_for_those_aboard_when_it_began(crew):
    crew("purse 0; stock food 100; voyage 3; leg start; damage hands 17; leg end")
    assert (stores(crew)["food"], crew.ship("Petrel")["wages_gp"]) == (100 - 3 * 20, 3 * 18 * 2)


def test_or_when_part_of_it_was_last_sailed(crew):
    crew("purse 0; stock food 100; voyage 3; leg start; damage hands 17; leg sail 1d; leg end")
    assert (stores(crew)["food"], crew.ship("Petrel")["wages_gp"]) == (100 - 20 - 2 * 3, 18 * 2 + 2 * 2)


@pytest.mark.parametrize(("word", "item"), [("rations", "food"), ("Cannonballs", "shot"), ('"fresh water"', "water")])
def test_a_supply_goes_by_its_other_names(crew, word, item):
    crew(f"stock {word} 100; stock {item} 1")
    assert stores(crew) == {item: 101}


def test_half_rations_last_twice_as_long_and_do_no_harm(crew):
    crew("stock food 100; stock water 100; set rules.ration half; wait 10d")
    assert (stores(crew), level(crew)) == ({"food": 0, "water": 0}, 0)


@pytest.mark.parametrize(
    ("item", "time", "levels"),
    [
        ("water", "23h", 0),
        ("water", "1d", 1),
        ("water", "3d", 3),
        ("food", "4d", 0),
        ("food", "5d", 1),
        ("food", "7d", 3),
    ],
)
def test_going_without_exhausts_the_named(crew, item, time, levels):
    crew(f"stock {item} 0; wait {time}")
    assert level(crew) == levels


def test_it_costs_the_same_however_the_time_is_cut(crew):
    crew("stock water 20", *["wait 8h"] * 9)
    assert level(crew) == 2


def test_no_rest_takes_it_off_until_they_have_their_fill(crew):
    crew("set Kit.exhaustion 1; stock water 0; wait 2d; rest")
    assert level(crew) == 2
    crew("stock water 100; set rules.ration half; wait 2d")
    assert level(crew) == 2
    crew("set rules.ration 1; wait 1d")
    assert level(crew) == 1


@pytest.mark.parametrize("how", ["remove Wren; stock water 0; wait 30d", "set Kit.exhaustion 5; effect Kit exhaustion"])
@pytest.mark.parametrize(("word", "dead", "left"), [("yes", True, 6), ("no", False, 5)])
def test_at_the_sixth_level_the_dm_says_whether_they_die(crew, how, word, dead, left):
    crew(how)
    assert crew.question["title"] == "does Kit die?"
    crew(word)
    assert (crew.person("Kit")["dead"], level(crew)) == (dead, left)


def test_no_leg_begins_until_that_is_said(crew):
    crew("voyage 3; set Kit.exhaustion 6")
    with pytest.raises(AgainstRules):
        crew("leg start")


def test_exhaustion_as_a_condition_is_a_level(crew):
    crew("save Kit con 15 effect=exhaustion; 3")
    assert (level(crew), crew.state["effects"]) == (1, [])
    crew("effect Kit exhaustion 3; lift Kit exhaustion")
    assert level(crew) == 2
