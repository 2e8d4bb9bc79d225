import pytest
from attrs import asdict, evolve

from engine.data import catalogue
from engine.durations import DAY, HOUR
from engine.errors import NotUnderstood, SaveError
from engine.model.ship import Drive, Part, Ship, Weapon


def test_the_brig():
    brig = catalogue.ship_class("brig")
    assert " ".join(brig.parts) == "hull helm sails mast1 mast2 mast3 cannon1 cannon2 cannon3 cannon4"
    assert (brig.kind, brig.crew, brig.actions, brig.dex, brig.flood_max, brig.anchor_length) == (
        "brig",
        18,
        3,
        -2,
        20,
        4,
    )
    assert (brig.hull.ac, brig.hull.hp, brig.hull.threshold, brig.parts["sails"].speed) == (15, 300, 15, 60)
    cannon = brig.parts["cannon4"]
    assert (cannon.damage, cannon.range, cannon.long_range, cannon.holes, cannon.blast) == (
        "8d10",
        600,
        2400,
        True,
        True,
    )


def test_the_skyships():
    sky, skiff = catalogue.ship_class("skyship"), catalogue.ship_class("skiff")
    assert " ".join(sky.parts) == "hull helm sails crystal1 crystal2 ballista1"
    assert (sky.flight_max, sky.glide, sky.recharge, sky.flood_max) == (72 * HOUR, 12 * DAY, 3 * HOUR, 13)
    assert (skiff.crew, skiff.flight_max, skiff.glide) == (1, 24 * HOUR, 4 * DAY)


@pytest.mark.parametrize(
    ("name", "mph", "crew", "passengers", "hull"),
    [
        ("airship", 8, 10, 20, (13, 300, 0)),
        ("galley", 4, 80, 0, (15, 500, 20)),
        ("keelboat", 1, 1, 6, (15, 100, 10)),
        ("longship", 3, 40, 150, (15, 300, 15)),
        ("rowboat", 1.5, 1, 3, (11, 50, 0)),
        ("sailing-ship", 2, 20, 20, (15, 300, 15)),
        ("warship", 2.5, 60, 60, (15, 500, 20)),
    ],
)
def test_reference_ships_have_their_printed_figures(name, mph, crew, passengers, hull):
    ship = catalogue.ship_class(name)
    assert (ship.crew, ship.passengers, (ship.hull.ac, ship.hull.max, ship.hull.threshold)) == (crew, passengers, hull)
    assert max(drive.speed for drive in ship.every(Drive)) == 10 * mph
    assert "helm" in ship.parts


@pytest.mark.parametrize("name", ["coast", "open-ocean", "high-sky"])
def test_regions_have_every_table_and_a_storm_only_on_a_20(name):
    region = catalogue.region(name)
    assert region.obstacles and region.encounters and region.hazards and region.off_course[-1].upto == 20
    assert [row.storm for row in region.weather[-2:]] == [False, True] and region.weather[-2].upto == 19
    assert catalogue.region(catalogue.keep_region(evolve(region, name="Mine")).stem) == evolve(region, name="mine")


def test_every_class_survives_being_kept():
    for name in catalogue.class_names():
        block = catalogue.ship_class(name)
        assert catalogue.ship_class(catalogue.keep_class(f"my {name}", block).stem) == evolve(block, kind=f"my-{name}")


def test_a_damaged_ship_is_kept_whole():
    ship = Ship(id="s1", name="Wren", holes=3, **asdict(catalogue.ship_class("brig"), recurse=False))
    ship.hull.hp, ship.parts["mast2"].splinted, ship.parts["cannon1"].loaded = 7, True, False
    catalogue.keep_class("Wren", ship)
    assert catalogue.ship_class("wren") == evolve(catalogue.ship_class("brig"), kind="wren")


def test_odd_components_survive_being_kept():
    block = catalogue.ship_class("brig")
    del block.parts["cannon2"]
    block.parts["lantern"] = Part(name="lantern", kind="other", max=5, hp=5)
    block.parts["harpoon1"] = Weapon(name="harpoon1", kind="weapon", damage="2d6+1", damage_type="7")
    block.parts["helm"] = Part(name="helm", kind="helm")
    block.parts |= {name: Drive(name=name, kind="sails", speed=10) for name in ("sails1", "sails2")}
    catalogue.keep_class("odd", block)
    assert catalogue.ship_class("odd") == evolve(block, kind="odd")


@pytest.mark.parametrize(("name", "stem"), [("../../Sea Wolf", "sea-wolf"), ("CON", "con-1"), ("Zoë's", "zoës")])
def test_names_are_made_safe(home, name, stem):
    assert catalogue.keep_class(name, catalogue.ship_class("skiff")) == home / "ships" / f"{stem}.toml"


def test_keeping_replaces_nothing():
    brig, skiff = catalogue.ship_class("brig"), catalogue.ship_class("skiff")
    assert catalogue.keep_class("mine", brig) == catalogue.keep_class("mine", brig)
    for name, why in [("Brig", "built-in"), ("Mine", "already keep"), ("…", "a letter or a digit")]:
        with pytest.raises(NotUnderstood, match=why):
            catalogue.keep_class(name, skiff)
    assert catalogue.ship_class("mine").crew == 18


def test_a_folder_that_cannot_be_written_is_named(home):
    (home / "ships").write_text("")
    with pytest.raises(SaveError, match="cannot be written"):
        catalogue.keep_class("mine", catalogue.ship_class("brig"))


def test_a_broken_class_is_listed_and_spoils_no_other(home):
    (home / "ships").mkdir()
    (home / "ships" / "bad.toml").write_text("crew = ")
    assert {"bad", "brig"} <= set(catalogue.class_names())
    with pytest.raises(NotUnderstood, match=r"bad\.toml: It is not valid TOML"):
        catalogue.ship_class("bad")
    with pytest.raises(NotUnderstood, match="Did you mean brig"):
        catalogue.ship_class("brog")
