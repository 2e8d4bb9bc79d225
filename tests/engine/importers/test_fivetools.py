import pytest

from engine.errors import NotUnderstood
from engine.importers import choose, read, stat_text
from engine.model.ship import MOST_PARTS
from tests.engine.importers.made_up import HERON, MIDGE


def test_a_ship_has_its_printed_figures(load):
    result = load({"vehicle": [HERON]})
    ((name, ship),) = result.ships
    assert " ".join(ship.parts) == "hull helm gasbag oars sails cannon1 cannon2 iron-beak"
    assert (name, ship.sky, ship.crew, ship.dex, ship.actions, ship.crew_per_action) == (
        "Marsh Heron",
        False,
        24,
        -2,
        2,
        [2, 12],
    )
    assert (ship.hull.ac, ship.hull.hp, ship.hull.threshold, ship.flood_max) == (14, 330, 12, 22)
    oars, sails, cannon = ship.parts["oars"], ship.parts["sails"], ship.parts["cannon2"]
    assert (oars.kind, oars.speed, oars.crew) == ("oars", 25, 12)
    assert (sails.speed, sails.with_wind, sails.into_wind, sails.loss, sails.loss_per) == (40, 55, 10, 10, 20)
    assert (cannon.attack, cannon.damage, cannon.long_range, cannon.max, cannon.holes) == (7, "6d10", 2000, 70, True)
    assert (ship.parts["iron-beak"].kind, ship.immune) == ("other", ["poison", "psychic", "cold"])
    assert "Flooding maximum 22" in " ".join(result.derived)
    assert "immunity to fire" in " ".join(result.unused)


def test_an_airship_with_stations(load):
    result = load({"vehicle": [MIDGE]})
    ship = result.ships[0][1]
    sting = ship.parts["sting1"]
    assert (ship.sky, result.unsure_of_sky, ship.parts["helm"].max, ship.parts["propulsion"].speed) == (
        True,
        False,
        15,
        65,
    )
    assert (sting.attack, sting.damage, sting.damage_type, sting.range, sting.max) == (4, "2d8", "force", 15, 0)


def test_every_gap_is_named(load):
    result = load({"vehicle": [{"name": "Cloud Airship", "pace": "4½"}]})
    ship, said = result.ships[0][1], " ".join(result.derived)
    assert (ship.hull.max, ship.flood_max, ship.parts["propulsion"].speed, ship.sky, result.unsure_of_sky) == (
        0,
        0,
        45,
        True,
        True,
    )
    for gap in (
        "hull: no hit points",
        "hull: no Armor Class",
        "No crew",
        "No actions",
        "No Dexterity",
        "No flight time",
    ):
        assert gap in said


def test_figures_past_the_limits_are_reported(load):
    result = load({"vehicle": [HERON | {"hull": {"ac": 99, "hp": 50}, "weapon": [{"name": "Pin", "count": 10**6}]}]})
    assert result.ships[0][1].hull.ac == 15
    assert "not 99" in result.unused[0] and f"at most {MOST_PARTS}" in result.unused[1]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("+6 to hit, range 90/300 ft. Hit: 12 ({@dice 2d8 + 3}) fire damage", {"attack": 6, "damage": "2d8 + 3"}),
        ("{@hit +6} to hit, range 600/2,400 ft.", {"attack": 6, "range": 600, "long_range": 2400}),
        ("range 200/800 ft. (can’t hit targets within 60 ft. of it)", {"range": 200, "min_range": 60}),
        (
            "5 ({@damage 2d4}) cold damage plus 7 ({@damage 2d6}) acid damage",
            {"damage": "2d4", "damage_type": "cold", "extra_damage": "2d6", "extra_type": "acid"},
        ),
        ("5 ({@damage 2d4}) cold damage, or 7 ({@damage 2d6}) acid damage", {"damage": "2d4"}),
    ],
)
def test_attacks_in_prose(text, figures):
    assert figures.items() <= stat_text.attack(stat_text.StatText([text])).items()


@pytest.mark.parametrize(
    "text",
    [
        "She has 3 actions: 2 actions if it has fewer than twenty-five crew, 1 action if it has fewer than ten. "
        "She can't take any if it has fewer than two.",
        "Three actions if it has 25 or more crew, two actions if it has at least ten, one action if it has 2 or more.",
    ],
)
def test_crew_per_action_in_prose(load, text):
    ship = load({"vehicle": [{"name": "A", "capCrew": 30, "other": [{"name": "Actions", "entries": [text]}]}]}).ships[
        0
    ][1]
    assert (ship.actions, ship.crew_per_action) == (3, [2, 10, 25])


def test_a_ship_in_a_table_of_items(load):
    punt = {"name": "Punt", "source": "Fen", "type": "SHP|X", "vehAc": 10, "vehHp": 30, "vehSpeed": 1.5, "crew": 2}
    ship = load({"item": [{"name": "Pole", "source": "Fen", "type": "G"}, punt]}).ships[0][1]
    assert (ship.hull.ac, ship.hull.max, ship.crew, ship.parts["propulsion"].speed) == (10, 30, 2, 15)


def test_a_copy_inherits_and_leaves_its_original_alone(file):
    changes = {
        "weapon": [{"mode": "removeArr", "names": "Cannons"}, {"mode": "appendArr", "items": MIDGE["weapon"]}],
        "_": {"mode": "setProp", "prop": "hull.hp", "value": 450},
        "*": {"mode": "scalarAddHit", "scalar": 1},
    }
    egret = {"name": "Egret", "capCrew": 30, "_copy": {"name": "Marsh Heron", "source": "Fen", "_mod": changes}}
    found = read(file({"vehicle": [egret, HERON]}))
    result = choose(found, "egret").load()
    ship = result.ships[0][1]
    assert (ship.crew, ship.hull.ac, ship.hull.max, list(ship.parts)[-2:]) == (30, 14, 450, ["iron-beak", "sting1"])
    assert "scalarAddHit" in " ".join(result.unused)
    assert choose(found, "marsh").load().ships[0][1].hull.max == 330


def test_a_copy_of_what_is_not_there(load):
    assert (
        "Barge (Elsewhere), which is not in"
        in load({"vehicle": [{"name": "A", "_copy": {"name": "Barge", "source": "Elsewhere"}}]}).unused[0]
    )
    with pytest.raises(NotUnderstood, match="copies itself"):
        load({"vehicle": [{"name": "A", "_copy": {"name": "A"}}]})


COLLECTION = {
    "vehicle": [
        HERON,
        HERON | {"source": "Bog"},
        MIDGE,
        MIDGE | {"name": "Midge Queen"},
        {"name": "Mangler", "vehicleType": "INFWAR"},
        {"name": "Hay Cart", "terrain": ["land"]},
    ],
    "spell": [{"name": "Fair Wind", "source": "Fen"}],
}


@pytest.mark.parametrize(
    ("name", "chosen"), [("MIDGE", "Midge"), ("midge q", "Midge Queen"), ("marsh heron (b", "Marsh Heron (Bog)")]
)
def test_choosing(file, name, chosen):
    assert choose(read(file(COLLECTION)), name).name == chosen


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (None, r"Marsh Heron \(Fen\), Marsh Heron \(Bog\), Midge or Midge Queen"),
        ("marsh heron", "could be Marsh Heron"),
        ("mangler", "“Mangler” is an infernal war machine"),
        ("hay", "“Hay Cart” is a land vehicle"),
        ("fair wind", "“Fair Wind” is a spell"),
        ("mudge", "Did you mean Midge"),
    ],
)
def test_what_cannot_be_chosen(load, name, message):
    with pytest.raises(NotUnderstood, match=message):
        load(COLLECTION, name)


def copy_of_heron(load, changes):
    egret = {"name": "Egret", "_copy": {"name": "Marsh Heron", "source": "Fen", "_mod": changes}}
    return load({"vehicle": [egret, HERON]}, "Egret")


STING = MIDGE["weapon"][0]


@pytest.mark.parametrize(
    ("change", "weapons"),
    [
        ({"mode": "appendIfNotExistsArr", "items": [HERON["weapon"][0], STING]}, "cannon1 cannon2 iron-beak sting1"),
        (
            {"mode": "replaceOrAppendArr", "replace": {"regex": "^can", "flags": "i"}, "items": STING},
            "sting1 iron-beak",
        ),
        (
            {"mode": "replaceOrAppendArr", "replace": {"regex": "^can"}, "items": STING},
            "cannon1 cannon2 iron-beak sting1",
        ),
        ({"mode": "replaceArr", "replace": {"index": 1}, "items": STING}, "cannon1 cannon2 sting1"),
        ({"mode": "insertArr", "index": -1, "items": STING}, "cannon1 cannon2 iron-beak sting1"),
    ],
)
def test_changes_to_a_copied_list(load, change, weapons):
    assert list(copy_of_heron(load, {"weapon": change}).ships[0][1].parts)[5:] == weapons.split()


@pytest.mark.parametrize("replace", ["Harpoon", {"regex": "(a+)+$"}, {"regex": "("}])
def test_a_change_that_cannot_be_made_is_named(load, replace):
    result = copy_of_heron(load, {"weapon": {"mode": "replaceArr", "replace": replace, "items": STING}})
    assert "sting1" not in result.ships[0][1].parts and "(replaceArr) was not made" in result.unused[0]


@pytest.mark.parametrize(
    "said",
    ["with 24 or more rowers", "(requires at least twenty-four crew)", "(needs a crew of 24)", "with 24+ oarsmen"],
)
def test_the_hands_that_oars_need(load, said):
    oars = {"name": "Oars", "speed": [{"entries": [f"oars, speed 30 ft. {said}, 15 ft. with 10 or more rowers."]}]}
    result = load({"vehicle": [{"name": "Tern", "capCrew": 12, "movement": [oars]}]})
    oars = result.ships[0][1].parts["oars"]
    assert (oars.speed, oars.crew) == (30, 24)
    assert result.unused == ["Oars: “…15 ft. with 10 or more rowers.”"]
    assert "needs 24 hands, but her full crew is 12" in " ".join(result.derived)


@pytest.mark.parametrize(
    ("ship", "sky"),
    [
        ({"name": "Tin Glider"}, True),
        ({"name": "Old Zeppelin"}, True),
        ({"name": "Puff", "control": [{"name": "Balloon"}]}, True),
        ({"name": "Puff", "pace": {"fly": 4}}, True),
        ({"name": "Fair Corsair"}, False),
    ],
)
def test_sky_or_water_is_guessed_and_said_to_be(load, ship, sky):
    result = load({"vehicle": [ship]})
    assert (result.ships[0][1].sky, result.unsure_of_sky) == (sky, True)


@pytest.mark.parametrize(
    ("written", "most", "unused"),
    [
        ("1,200", 1200, []),
        ("1 200 HP", 1200, []),
        ("1.200", 1, ["Other figures: hull.hp 1.200."]),
        ("20d10", 0, ["Other figures: hull.hp 20d10."]),
    ],
)
def test_a_number_is_named_unless_all_of_it_is_read(load, written, most, unused):
    result = load({"name": "Tern", "hull": {"hp": written}})
    assert (result.ships[0][1].hull.max, result.unused) == (most, unused)


def under_sail(load, sentence):
    sails = {"name": "Sails", "hp": 80, "speed": [{"mode": "water", "entries": [sentence]}]}
    result = load(HERON | {"movement": [sails]})
    return result.ships[0][1].parts["sails"], " ".join(result.unused)


@pytest.mark.parametrize(
    "sentence",
    [
        "40 ft.; -20 ft. while sailing into the wind; +40 ft. while sailing with the wind.",
        "40 ft. (+ 40 ft. with the wind, − 20 ft. against the wind)",
        "+40 ft. with the wind; –20 ft. into the wind; otherwise 40 ft.",
        "40 ft. - 20 ft. into the wind - 80 ft. with the wind",
        "40 ft. 20 ft. Into the Wind 80 ft. With the Wind",
        "40 ft.; 20 ft. slower when sailing upwind; 40 ft. faster downwind",
        "40 feet, plus 40 feet in a tailwind, minus 20 feet in a headwind",
        "40 ft. With the wind: 80 ft. Into the wind: 20 ft.",
        "40 ft., with the wind +40 ft., into the wind -20 ft.",
        "40 ft. Speed is reduced to 20 ft. sailing against the wind. While sailing with the wind, it gains 40 ft.",
        "40 ft., reduced by 20 ft. into the wind. While sailing with the wind, its speed becomes 80 feet.",
        "40ft (80 with wind, -20 into wind)",
        "40 ft.; half speed into the wind; doubled with the wind",
    ],
)
def test_speeds_in_the_wind_however_they_are_put(load, sentence):
    sails, _ = under_sail(load, sentence)
    assert (sails.speed, sails.with_wind, sails.into_wind) == (40, 80, 20)


def test_a_change_to_no_speed_is_quoted(load):
    sails, unused = under_sail(load, "+15 ft. while sailing with the wind")
    assert (sails.speed, sails.with_wind) == (0, None) and "+15 ft. while sailing" in unused


def test_a_weapon_keeps_its_dice_whatever_their_type(load):
    said = (
        "{@hit 6} to hit, range 120/480 ft. {@h}16 ({@damage 3d10}) peircing damage, or 5 ({@damage 1d10}) fire damage."
    )
    result = load(HERON | {"weapon": [{"name": "Harpoon", "entries": [said]}]})
    assert result.ships[0][1].parts["harpoon1"].damage == "3d10"
    assert "harpoon: “peircing” is not a damage type" in " ".join(result.unused)
