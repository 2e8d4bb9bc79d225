"""What a DM who knows only the README tries in two evenings, by keys."""

import pytest

from tests.dashboard.choosing import choices, key_for, message, press
from tests.keyboard import Keyboard, typed

NAMES = ("Mara", "Bram", "Ilse", "Tobin", "Kestrel")
PARTY = "ship add Petrel brig;" + "".join(f"crew add {name} pc hp=30 ac=15;" for name in NAMES)
ORDER = "Tobin=20 Mara=9 Bram=8 Ilse=7 Kestrel=6 Petrel=5"


@pytest.fixture
def small(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keyboard:
        yield keyboard


@pytest.mark.parametrize("way", ["c‹Redmane›", "c=redmane\n", "/Redm\n", "/cook\n‹Redmane›"])
def test_a_prisoner_can_be_made_the_cook(keys, way):
    keys(typed(f"{PARTY} ship add Widow brig enemy; crew add Redmane ship=Widow; onstage Widow; prize Widow"))
    press(keys, f"{way}‹cook›\n")
    assert "Redmane is freed, and joins Petrel's crew. Redmane is Petrel's cook by day." in message(keys)


def test_a_newcomers_figures_follow_their_name_as_at_set_up(keys):
    keys(typed("ship add Petrel brig"))
    press(keys, "c+Kestrel 35 15 +7\n‹lookout›\n")
    (kestrel,) = keys.desk.campaign.people.values()
    assert (kestrel.name, kestrel.hp, kestrel.ac, kestrel.modifier("perception")) == ("Kestrel", 35, 15, 7)


@pytest.mark.parametrize(("role", "warned"), [("captain", True), ("lookout", False)])
def test_set_up_says_when_nobody_looks_out_by_day(keys, role, warned):
    press(keys, f"\nPetrel\nbKit\n‹{role}›\n\n")
    assert ("Nobody looks out by day" in message(keys)) == warned


def test_a_message_that_is_cut_short_keeps_its_weightiest_news(small):
    small(typed(f"{PARTY} role Ilse quartermaster; set Ilse.navigation -10; voyage 6 region=open-ocean; leg start"))
    small(typed("goto navigation-day; =1 nat1; leg end"))
    assert "Petrel is lost: Medium → Off the Map, 42 to 80 days in all." in message(small)
    small("R")
    assert f"The voyage grows from 6 to {small.desk.campaign.voyage.days} days." in " ".join(small.pane("Dock").split())


def test_a_hidden_ship_is_chased_from_the_first_menu(keys):
    keys(typed(PARTY) + "g")
    assert "start a chase…" not in choices(keys)
    keys("\x1b" + typed("ship add Widow brig enemy hidden"))
    press(keys, "g‹start a chase›‹Widow›\n2000\n")
    assert keys.desk.campaign.chase.gap == 2000


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_boarders_and_their_foes_are_seen_together(tmp_path, size):
    with Keyboard(tmp_path / "game.jsonl", size) as keys:
        keys(typed(f"{PARTY} ship add Widow brig enemy; foe bandit 3 aboard=Widow; foe ogre aboard=Widow"))
        keys(typed(f"crew add Redmane ship=Widow; engage 100 e wind=n {ORDER} Widow=4 Bandit=3 Ogre=2 Redmane=1"))
        keys(typed(f"board {','.join(NAMES)} Widow !; cast bless Mara,Bram,Kestrel !"))
        assert all(name in keys.pane("Crew") for name in (*NAMES, "Bandit", "Ogre", "Redmane"))


def test_a_monster_and_a_swimmer_stay_in_sight_on_a_small_screen(small):
    small(typed(f"{PARTY} foe hydra; fight start {ORDER} Hydra=1; overboard Bram"))
    assert all(name in small.pane("Crew") for name in (*NAMES, "Hydra"))


def test_a_search_of_the_log_prefers_the_very_words(keys):
    keys(typed("ship add Petrel brig; note rats in the hold; note the hold is free of rats, in truth; note nothing"))
    keys("e/rats in the\n")
    assert keys.desk.modes.top.position == 2
    keys("/truth rats\n")
    assert keys.desk.modes.top.position == 3


def test_a_part_has_one_letter_for_damage_and_for_a_save(keys):
    keys(typed(PARTY) + "d")
    letters = {part: key_for(keys, part) for part in ("hull", "helm", "sails", "cannon2")}
    assert "Damage Petrel's cannon2 by how much?" in keys(letters["cannon2"])
    keys("\x1bT")
    assert {part: key_for(keys, part) for part in letters} == letters


def test_a_sale_shows_its_price_before_it_is_made(keys):
    assert "That fetches 300 gp, at 10 gp each." in keys(typed(f"{PARTY} stock silk 30") + "/sell\nsilk 30")
    assert keys.lines[-1] == "stock silk 30"


def test_a_wrecked_hull_is_not_called_sound(keys):
    assert "her hull is wrecked" in keys(typed(f"{PARTY} damage Petrel 900; no; set Petrel.holes 0"))
