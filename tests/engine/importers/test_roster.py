import io
import zipfile

import pytest
from openpyxl import Workbook

from engine import importers
from engine.errors import NotUnderstood
from engine.importers import read

CLEAN = "Name,Role,Shift,HP,Dex,Perception,PC\nZoë Reed,Captain,Day,31,14,5,yes\nBrân O’Dell,Bosun,Both,24,9,-1,no\n"


def workbook(**sheets):
    book = Workbook()
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in line.split(",")])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_clean_roster(load):
    zoe, bran = load(CLEAN).people
    assert (zoe.sheet.name, zoe.sheet.pc, zoe.sheet.hp, zoe.sheet.max, zoe.posts) == (
        "Zoë Reed",
        True,
        31,
        31,
        [("captain", "day")],
    )
    assert (bran.sheet.modifier("perception"), bran.sheet.modifier("initiative"), bran.posts) == (
        -1,
        -1,
        [("bosun", "both")],
    )


SAVED = {
    "semicolons": "sep=;\r\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "bom": CLEAN.encode("utf-8-sig"),
    "title and empty rows": "The crew; by name\n\n" + CLEAN.replace("\n", "\n,,,\n"),
    "plus signs": CLEAN.replace(",5,", ",+5,").replace("-1", "−1"),
    "spaces and capitals": CLEAN.replace(",", " , ").replace("Name", "NAME").replace("Bosun", "BOATSWAIN"),
    "index column": "," + CLEAN.replace("\n", "\n1,", 2),
    "workbook": workbook(Notes="Remember the tide", Crew="Our crew\n\n" + CLEAN),
}


@pytest.mark.parametrize("saved", SAVED)
def test_however_it_was_saved(load, saved):
    assert load(SAVED[saved]).people == load(CLEAN).people


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("海燕号", "utf-8"),
        ("Chloè", "cp1252"),
        ("Hélène", "cp1252"),
        ("Anaïs", "cp1252"),
        ("Ольга Петрова", "cp1251"),
        ("Søren", "cp1252"),
        ("Zoë", "utf-16-le"),
    ],
)
def test_a_name_comes_in_as_it_was_typed(load, name, encoding):
    assert load(f"Name,HP\r\n{name},9\r\n".encode(encoding)).people[0].sheet.name == name


@pytest.mark.parametrize(
    ("text", "modifier"),
    [
        ("Name,Dex\nA,14", 2),
        ("Name,Dex\nA,3", 3),
        ("Name,Dex,Str\nA,6,15", -2),
        ("Name,Dex,Str\nA,2,15", 2),
        ("Name,Dex Score\nA,3", -4),
        ("Name,dexterity_mod\nA,8", 8),
        ("Name,DEX\nA,16 (+3)", 3),
        ("Name,Init\nA,4", 4),
        ("Name,Initiative\nA,17", None),
    ],
)
def test_scores_are_told_from_modifiers(load, text, modifier):
    assert load(text).people[0].sheet.modifier("initiative") == modifier


def test_proficiencies_and_levels(load):
    text = "Player,Character,Level,Wis,Cha,Skills,Navigator's Tools,Persuasion,Intimidation\n"
    text += "Sam,Ash,5,14,10,Medicine; Stealth,x,2,6"
    sheet = load(text).people[0].sheet
    assert (sheet.name, sheet.pc) == ("Ash", True)
    assert [sheet.modifier(roll) for roll in ("medicine", "navigation", "perception", "rally")] == [5, 5, 2, 6]


def test_posts(load):
    result = load("Name,Role,Side\nAsh,Captain / night lookout\nAsh,Pilot\nBo,captain & juggler\nCur,Captain,enemy")
    ash, bo, cur = result.people
    assert ash.posts == [("captain", "day"), ("lookout", "night"), ("pilot", "day")]
    assert (bo.posts, cur.posts, cur.enemy) == ([], [("captain", "day")], True)
    assert "juggler" in result.unused[0] and "Ash already holds" in result.unused[1]


def test_what_cannot_be_used_is_said(load):
    result = load("Name,HP,AC,Hat\nRat,3/7,99,none\nRat,lots,12\n,4\nHands,1")
    assert [(each.sheet.name, each.sheet.hp, each.sheet.ac) for each in result.people] == [
        ("Rat", 3, None),
        ("Rat 2", None, 12),
        ("Hands 1", 1, None),
    ]
    for said, expected in zip(result.unused, ["Row 2, AC", "Row 3, HP", "Row 4 is left out", "Hat"], strict=True):
        assert expected in said


def test_each_sheet_with_headings_is_a_roster(file):
    assert [each.name for each in read(file(workbook(Ours=CLEAN, Theirs=CLEAN)))] == ["Ours", "Theirs"]


def swollen():
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 6_000_000)
    return saved.getvalue()


REFUSED = {
    "Nor is it a roster": "ash, 2, 0\nbo, -1, 1",
    "nobody under them": "Name,HP\n",
    "“6” cannot be a name": "Name,HP\n6,10",
    "nobody under them\\.$": "Name\nAC\nHP",
    "no column holds names": "Role,HP,PC\nCook,10,yes\nBosun,8,no",
    "both a score": "Name,Dex\nA,16\nB,-1",
    "quotation mark": 'Name,HP\n"Ash,4\nBo,5',
    "more than 500 people": "Name\n" + "Rat\n" * 501,
    "damaged, cut off": workbook(Crew=CLEAN)[:2000],
    "unpacks to more than": swollen(),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals(load, message):
    with pytest.raises(NotUnderstood, match=message):
        load(REFUSED[message])


def test_a_name_picks_one_person_from_a_roster(tmp_path):
    (path := tmp_path / "crew.csv").write_text("Name,HP\nAl,10\nBo,9\n")
    result = importers.choose(importers.read(path), "bo").load()
    assert [(each.sheet.name, each.sheet.hp) for each in result.people] == [("Bo", 9)]


@pytest.mark.parametrize(
    "listing",
    [
        "Athletics|Perception|Survival",
        "Athletics & Perception & Survival",
        "Athletics Perception Survival",
        "Athletics + Perception + Survival.",
        "athletics\nperception\nsurvival",
        "• Athletics (Str) • Perception (Wis) • Survival (Wis)",
        "Strength (Athletics), Wisdom (Perception) and Wisdom (Survival)",
    ],
)
def test_every_skill_in_a_list(load, listing):
    result = load(f'Name,Skills\nOda,"{listing}"')
    assert result.people[0].sheet.proficient == {"athletics": 1, "perception": 1, "survival": 1}
    assert not result.unused


@pytest.mark.parametrize(
    ("listing", "proficient", "modifiers"),
    [
        ("Athletics (expertise), Arcana", {"athletics": 2, "arcana": 1}, {}),
        ("Athletics x2 Arcana (half)", {"athletics": 2, "arcana": 0.5}, {}),
        ("Medicine; Expertise: Athletics, Arcana", {"medicine": 1, "athletics": 2, "arcana": 2}, {}),
        ("Athletics +5, Arcana (-1)", {"athletics": 1, "arcana": 1}, {"athletics": 5, "arcana": -1}),
        ("Vehicles (water, air), Cook’s Utensils", {"water-vehicles": 1, "air-vehicles": 1, "cook": 1}, {}),
        ("Water and air vehicles", {"water-vehicles": 1, "air-vehicles": 1}, {}),
        ("Str and Con saving throws", {"str-save": 1, "con-save": 1}, {}),
    ],
)
def test_notes_in_a_list_of_skills(load, listing, proficient, modifiers):
    result = load(f'Name,Skills\nOda,"{listing}"')
    assert (result.people[0].sheet.proficient, result.people[0].sheet.modifiers) == (proficient, modifiers)
    assert not result.unused


@pytest.mark.parametrize(
    "text", ["Name,Oda,Pim\nAC,18,15\nHP,44,31", "Crew\nName,Oda,Pim\nClass,a,b\nRace,c,d\nAC,18,15\nHP,44,31"]
)
def test_a_sheet_on_its_side(load, text):
    people = [(each.sheet.name, each.sheet.ac, each.sheet.hp) for each in load(text).people]
    assert people == [("Oda", 18, 44), ("Pim", 15, 31)]


@pytest.mark.parametrize("text", ["Name,Hat\nMax,red\nCook,tall", "Name,HP\nDex,4\nCook,5"])
def test_people_named_like_headings_do_not_turn_the_sheet(load, text):
    assert load(text).people[1].sheet.name == "Cook"


@pytest.mark.parametrize("name", ["6", "\u200b", "12.5"])
def test_a_row_with_an_unusable_name_is_left_out_and_said_to_be(load, name):
    result = load(f"Name,HP\nAl,3\n{name},4")
    assert [each.sheet.name for each in result.people] == ["Al"]
    assert result.unused[0].startswith("Row 3 is left out.")


def test_a_level_fills_in_for_a_missing_proficiency_bonus(load):
    al, bo = load("Name,Level,Prof,Temp HP\nAl,9,,7\nBo,,5,").people
    assert (al.sheet.proficiency, al.sheet.temp_hp, bo.sheet.proficiency) == (4, 7, 5)


def test_a_note_on_some_other_skill_is_named_and_not_applied(load):
    result = load("Name,Skills\nOda,Athletics Stealth (expertise)")
    assert result.people[0].sheet.proficient == {"athletics": 1}
    assert result.unused == ["Row 2, Skills: “stealth (expertise)”."]


def test_a_style_on_the_last_row_or_column_of_a_workbook_adds_nobody(load):
    book = Workbook()
    for row in (("Name", "HP"), ("Marra", 24), ("Odo", 18)):
        book.active.append(row)
    book.active.row_dimensions[1_048_576].height = 20
    for cell in ("XFD1", "XFD3", "B50000"):
        book.active[cell].number_format = "0.0"
    book.save(saved := io.BytesIO())
    result = load(saved.getvalue())
    assert ([(each.sheet.name, each.sheet.hp) for each in result.people], result.unused) == (
        [("Marra", 24), ("Odo", 18)],
        [],
    )


@pytest.mark.parametrize(("above", "between", "below"), [(0, 0, 1_048_000), (300, 0, 0), (0, 30_000, 0)])
def test_empty_rows_count_for_nothing(load, above, between, below):
    empty = ",,,,,,\r\n"
    text = f"{empty * above}Name,HP,,,,,\r\nMarra,24,,,,,\r\n{empty * between}Odo,18,,,,,\r\n{empty * below}"
    assert [(each.sheet.name, each.sheet.hp) for each in load(text).people] == [("Marra", 24), ("Odo", 18)]
