import re

import pytest

from engine.data import catalogue
from engine.data.encounters import check_encounters
from engine.errors import NotUnderstood
from tests.manual import section
from tests.table import loaded_dice

MANUAL = section("homebrew.md", "Encounters")
REEF, ROWS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
PETREL = "ship add Petrel brig; crew add Kit hp=20"


@pytest.fixture
def bring(table, tmp_path):
    def bring(text, name="reef"):
        (path := tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
        said = table(f'import "{path}"')
        path.unlink()
        return said

    table(PETREL)
    return bring


def test_a_file_waits_unseen_and_is_sprung_in_mid_leg(table, bring):
    with loaded_dice(2):
        assert "Ambush, Rusk, Reaver1 to Reaver6, Harpy1, Harpy2 and Shark1 to Shark3" in bring(REEF)
    table("voyage 6; leg start")
    asked = table.question
    assert (table.view(players=True).sightings, table.view(players=True).chart) == ((), None)
    table.reopen()
    assert "They want the pilot alive." in table("spring Reef")
    assert len(table.state["fight"]["order"]) == 15
    at = table.state["chart"]["at"]
    assert at["Ambush"] == {"x": 424, "y": 424, "altitude": 0, "heading": "s"}
    assert (at["Harpy2"]["x"], at["Harpy2"]["altitude"], table.ship("Ambush")["hands"]) == (-200, 60, 30)
    decks = {each.name: table.game.campaign.ship_of(each) for each in table.game.campaign.people.values()}
    assert (decks["Rusk"].name, decks["Reaver6"].name, decks["Shark1"]) == ("Ambush", "Petrel", None)
    table("fight end !; goto " + asked["step"])
    assert table.question == asked


def test_places_are_from_wherever_she_is_when_it_is_sprung(table, bring):
    bring('ships = [{ class = "keelboat", name = "Tern", place = "300 ft east" }, { class = "brig", place = "300e" }]')
    table("ship add Widow brig enemy; engage 2000 w wind=s Petrel=20 Widow=5 Kit=1; move 40; spring reef")
    at = table.state["chart"]["at"]
    assert (at["Tern"]["x"], at["Tern"]["y"], at["Tern"]["heading"]) == (300, 40, "w")
    assert at["Stranger"]["x"] > 300
    assert {"Tern", "Stranger"} <= set(table.state["fight"]["order"])


def test_names_in_use_are_numbered_but_an_encounter_is_prepared_once(table, bring):
    text = (
        'ships = [{ class = "brig", name = "Petrel" }]\nfoes = [{ kind = "pirate", name = "Kit", aboard = "petrel" }]'
    )
    assert "Petrel2 and Kit2" in bring(text)
    with pytest.raises(NotUnderstood, match="prepared already"):
        bring(text)


def test_a_note_follows_a_new_name_and_goes_with_the_encounter(table):
    table(PETREL, "foe reef-shark 2 hidden; encounter note Shark Blood in the water; encounter rename Shark Fins")
    assert "Blood in the water" in table("spring Fins")
    table("undo; encounter discard Fins; foe harpy hidden; offstage Harpy as=Fins")
    assert "Blood" not in table("spring Fins")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('foes = ["pirate", "6 sahuagin-warior"]', "foes, entry 2: There is no creature .* sahuagin-warrior"),
        ('ships = ["galleon"]', "ships, entry 1: There is no ship class .* galley"),
        ('ships = [{ name = "Tern" }]', "ships, entry 1: It needs “class”"),
        ('foes = [{ kind = "pirate", cuont = 3 }]', "foes, entry 1: There is no field .* count"),
        ('foes = [{ kind = "pirate", count = "1d4-1" }]', "foes, entry 1: count"),
        ('foes = [{ kind = "pirate", count = 501 }]', "foes, entry 1: count"),
        ('foes = [{ kind = "pirate", aboard = "Widow" }]', "foes, entry 1: aboard: There is no ship"),
        ('foes = [{ kind = "pirate", aboard = "party", place = "9 n" }]', "not both"),
        ('ships = [{ class = "brig", place = "600" }]', "entry 1: place: Give a distance and a point"),
        ('ships = [{ class = "brig", place = "600 up" }]', "entry 1: place: There is no point"),
        ('ships = [{ class = "brig", place = "30mi n" }]', "entry 1: place: The chart reaches"),
        ('ships = [{ class = "brig", heading = "n" }]', "entry 1: heading: It needs a place"),
        ('ships = [{ class = "brig", name = "A" }, { class = "brig", name = "a" }]', "entry 2: The name a is"),
        ('foes = []\nnote = "Soon"', "needs ships or foes"),
        ('foes = ["400 pirate", "400 bandit"]', "at most 500 people"),
        ('encounters = [{ upto = 3, what = "fins", foes = ["shrak"] }]', "encounters, row 1: foes, entry 1"),
        ('hazards = [{ upto = 3, what = "fins", foes = ["pirate"] }]', "hazards, row 1: There is no field"),
    ],
)
def test_a_mistake_is_refused_with_its_place(table, bring, text, message):
    with pytest.raises(NotUnderstood, match=message):
        bring(text)
    assert (list(table.state["people"]), catalogue.own_files("regions")) == (["Kit"], {})


def test_a_row_of_a_region_offers_its_ships_and_foes(table, bring):
    bring(ROWS, "teeth")
    table("voyage 6 region=teeth; leg start; goto encounter; 2")
    assert not table.view().pressing
    table("undo; 3")
    label, line = table.view().offers[0]
    assert (label, table.view().pressing) == ("If it comes to blows: keelboat and 2d4 × bandit", True)
    assert table.state["fight"] is None
    table(line)
    assert {"Stranger", "Bandit1", "Bandit2"} <= set(table.state["fight"]["order"])
    assert line not in dict(table.view().offers).values()


def test_a_kept_region_keeps_every_field_of_its_encounters(bring):
    ships = '{ class = "skyship", name = "Tern", hands = 4, place = "1mi sw", heading = "n", altitude = 0 }'
    row = f'upto = 3, what = "kites", note = "Hm", ships = [{ships}], foes = [{{ kind = "pirate", aboard = "Tern" }}]'
    bring(f"encounters = [{{ {row} }}]", "teeth")
    met = catalogue.region("teeth").encounters[0].encounter
    [ship], [foes] = met.ships, met.foes
    assert (met.note, ship.hands, foes.aboard) == ("Hm", 4, "Tern")
    assert (ship.place.feet, ship.place.point, ship.place.heading, ship.place.altitude) == (5280, "sw", "n", 0)


@pytest.mark.parametrize("name", ["coast", "open-ocean", "high-sky"])
def test_every_such_row_of_a_built_in_region_can_be_sprung(table, name):
    check_encounters(region := catalogue.region(name))
    table(PETREL, f"voyage 6 region={name}; leg start")
    rows = [row for row in region.encounters if row.encounter]
    assert len(rows) >= 2
    for row in rows:
        table(f"encounter meet {row.upto}")
        assert any(place.enemy for place in table.view().fight.order)
        table("undo")


def test_the_first_stranger_to_be_sprung_bears_no_number(table, tmp_path):
    table("ship add Petrel brig")
    for name in ("reef", "bar"):
        (path := tmp_path / f"{name}.toml").write_text(f'name = "{name}"\nships = ["galley"]\n', encoding="utf-8")
        table(f'import "{path}"')
    assert "Stranger is sighted" in table("spring bar")
    assert "Stranger2 is sighted" in table("spring reef")
