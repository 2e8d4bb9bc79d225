import time

import pytest

from engine.data import bestiary
from engine.data.creature_toml import read_creature
from engine.data.tables import parsed
from engine.errors import NotUnderstood
from tests.engine.importers.made_up_blocks import BOOK_2014, BOOK_2024, NEW_BREW, OLD_BREW, TETRA_CUBE, WEB_PAGE, YAML

NONMAGICAL = ["nonmagical-bludgeoning", "nonmagical-piercing", "nonmagical-slashing"]
HOUND = """
type = "beast"
challenge = "1"
ac = 13
hp = 22
hit_dice = "4d8+4"
darkvision = true
speeds = { walk = 30, swim = 40 }
scores = { str = 14, dex = 12, con = 12, int = 3, wis = 12, cha = 6 }
saves = { con = 3 }
resistant = ["cold"]
immune_conditions = ["prone"]
[abilities]
salt-sense = { when = "always", note = "The hound knows the way to the Sunken Court. It is never lost." }
bite = { attack = 4, damage = "1d8+2", damage_type = "piercing" }
"""
FORMS = {
    "2014": BOOK_2014,
    "2024": BOOK_2024,
    "old Mac line ends": BOOK_2024.replace("\n", "\r"),
    "a blank line after each": BOOK_2024.replace("\n", "\r\n\r\n"),
    "no heading for actions": BOOK_2024.replace("Actions\n", ""),
    "web page": WEB_PAGE,
    "old brew": OLD_BREW,
    "new brew": NEW_BREW,
    "obsidian": f"# Hounds\n```statblock\n{YAML}```\nThey hunt.",
    "obsidian callout": "> [!info]\n>```statblock\n" + "".join(f"> {line}\n" for line in YAML.splitlines()) + ">```",
    "obsidian properties": f"---\nstatblock: true\n{YAML}---\nThey hunt.",
    "tetra-cube": TETRA_CUBE,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_creature(load, form):
    [kept] = load(FORMS[form]).creatures
    limited = NONMAGICAL * (form == "2014")
    assert kept.creature == read_creature(parsed(HOUND) | {"resistant": ["cold", *limited]}, "Brine Hound")


@pytest.mark.parametrize(
    ("proviso", "played", "traits"),
    [
        ("from nonmagical weapons", True, ""),
        ("damage from non-magical attacks", True, ""),
        ("from nonmagical attacks that aren't silvered", True, "Silver weapons count as magic"),
        ("from nonmagical attacks not made with adamantine weapons", True, "Adamantine weapons count as magic"),
        ("from nonmagical attacks while in dim light", False, "while in dim light"),
        ("from magic weapons", False, "from magic weapons"),
    ],
)
def test_a_resistance_to_nonmagical_weapons_is_played_unless_it_asks_for_more(load, proviso, played, traits):
    [kept] = load(BOOK_2014.replace("from nonmagical attacks", proviso)).creatures
    assert kept.creature.resistant == ["cold", *NONMAGICAL * played]
    assert [traits in each for each in kept.creature.traits] == [True] * bool(traits)


def test_a_document_with_several(load):
    document = "\n".join([OLD_BREW, NEW_BREW.replace("Brine", "Bog"), FORMS["obsidian"].replace("Brine", "Fen")])
    assert {each.creature.name for each in load(document).creatures} == {"Brine Hound", "Bog Hound", "Fen Hound"}
    assert list(load(document, "bog").creatures[0].creature.abilities) == ["salt-sense", "bite"]


@pytest.mark.parametrize(
    ("armor", "ac"),
    [
        ({"armorName": "studded leather"}, 12 + 4),
        ({"armorName": "half plate", "shieldBonus": 2}, 15 + 2 + 2),
        ({"armorName": "plate"}, 18),
        ({"armorName": "other", "otherArmorDesc": "17 (shell)"}, 17),
    ],
)
def test_tetra_cubes_armor(load, armor, ac):
    assert load(TETRA_CUBE | {"dexPoints": 18} | armor).creatures[0].creature.ac == ac


def test_what_is_left_out_is_reported(load):
    text = BOOK_2014.replace("(natural armor)", "(16 in its shell)") + "Lair Actions\nThe tide turns."
    unused = " ".join(load(text).unused)
    assert all(each in unused for each in ("16 in its shell", "lair actions", "Salt Sense"))


def test_scores_with_one_missing_are_not_guessed_at(load):
    result = load(BOOK_2014.replace("14 (+2) ", ""))
    assert set(result.creatures[0].creature.scores.values()) == {10} and "no score" in result.derived[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("The hound has an AC of 13.\nIt has 22 HP.\nIt bites.", "not a stat block"),
        ("Keelboat\nGargantuan vehicle\nHull\nArmor Class 15\nHit Points 100", "not a stat block"),
        (BOOK_2024.replace("HP 22", "HP 20 + 5 for each level"), "no usable number for its hit points"),
        ("```statblock\nmonster: Goblin\n```", "draws on Goblin"),
        ("```statblock\nname: Hound\ndesc: Hit: 4\n```", "not valid YAML, at line 2"),
        ("```statblock\nac: " + "[" * 5000 + "\n```", "nested too deeply"),
        (BOOK_2024 + "x" * 2_000_000, "limit of 2,000,000 characters"),
        (BOOK_2024 * 1001, "more than 1,000 stat blocks"),
    ],
    ids=range(8),
)
def test_refusals(load, text, said):
    with pytest.raises(NotUnderstood, match=said):
        load(text)


def test_a_roster_on_its_side_is_still_a_roster(load):
    assert load("Name\tOda\nAC\t12\nHP\t20\nStr\t10\n").people[0].sheet.ac == 12


@pytest.mark.parametrize(
    "junk", ["*", "_", "[", "(", "<", "<!--", "{{", "1", "1d", "A ", ". ", "the ", "cold, ", "\n> "]
)
@pytest.mark.parametrize("after", ["Hit: ", "Resistances ", "Salt Sense. "])
def test_long_junk_is_quick_and_its_file_can_be_read_back(table, file, junk, after):
    began = time.process_time()
    table(f"import {file(BOOK_2024.replace(after, after + junk * 20_000))}")
    assert time.process_time() - began < 5 and bestiary.creature("brine-hound").hp == 22


def test_text_stays_text(table, file):
    words = 'It says "{0}" [bold]no[/bold] if 1 < 2 > 0.'
    table(f"import {file(BOOK_2024.replace('It is never lost.', words))}")
    assert bestiary.creature("brine-hound").abilities["salt-sense"].note.endswith(words)
