"""Whatever in a file bears on play is used, or named."""

import copy
import io
import json

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from tests.engine.importers.made_up import CHARACTER, HERON, MIDGE, NEW_VEHICLE, OLD_VEHICLE

PUNT = {"name": "Punt", "source": "Fen", "type": "SHP", "vehHp": 30, "vehSpeed": 1.5, "crew": 2}
DOCUMENTS = {"ship": HERON, "airship": MIDGE, "item": PUNT, "old": OLD_VEHICLE, "new": NEW_VEHICLE, "pc": CHARACTER}
ROSTER = [
    ["Name", "Role", "Shift", "HP", "AC", "Dex", "Skills", "Side"],
    ["Al", "Cook", "Day", "9", "12", "14", "Arcana", "pc"],
]


def said(result):
    return " ".join(result.unused).casefold()


def places(value, path=()):
    yield path, value
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from places(inner, (*path, key))


def changed(document, path, value):
    holder = document = {"": copy.deepcopy(document)}
    *way, last = ("", *path)
    for key in way:
        holder = holder[key]
    holder[last] = value
    return document[""]


def open_places(document):
    """Every place but those in the make-up of a class, in flavour, and in a thing that is already named whole."""
    closed = [
        path
        for path, value in places(document)
        if path[-1:] in [("advancement",), ("description",), ("type",)] and isinstance(value, dict)
    ]
    closed += [path for path, value in places(document) if value == {"name": "Salt Pork", "type": "loot", "data": {}}]
    if document is CHARACTER:
        closed += [path for path, _ in places(document) if path[-1:] in [("description",), ("hd",)]]
        closed += [("items", 3, "effects")]  # a copy of the actor's
    return [(path, value) for path, value in places(document) if not any(path[: len(each)] == each for each in closed)]


@pytest.mark.parametrize("sort", DOCUMENTS)
@pytest.mark.parametrize("value", [3, "sinks on a 1", {"dc": [True]}], ids=str)
def test_an_unknown_field_anywhere_is_named(load, sort, value):
    for path, holder in open_places(DOCUMENTS[sort]):
        if isinstance(holder, dict):
            assert "barnacles" in said(load(changed(DOCUMENTS[sort], path, holder | {"barnacles": value}))), path


@pytest.mark.parametrize("sort", DOCUMENTS)
def test_an_unknown_member_of_any_list_is_named_or_fitted(load, sort):
    for path, members in open_places(DOCUMENTS[sort]):
        for member in ({"name": "Barnacles", "type": "curse"}, "barnacles") if isinstance(members, list) else ():
            result = load(changed(DOCUMENTS[sort], path, [*members, member]))
            assert "barnacle" in said(result) + " ".join(result.read), path


@pytest.mark.parametrize("sort", DOCUMENTS)
def test_a_figure_that_cannot_be_read_is_named(load, sort):
    for path, figure in open_places(DOCUMENTS[sort]):
        if type(figure) is int and figure and path[-1] != "mode":
            for garbled in ("barnacles", f"{figure}, or less with barnacles"):
                assert "barnacles" in said(load(changed(DOCUMENTS[sort], path, garbled))), path


@pytest.mark.parametrize("sort", DOCUMENTS)
@pytest.mark.parametrize("rule", [" Barnacles halve this.", ", unless she has barnacles"])
def test_a_rule_added_to_any_text_is_named(load, sort, rule):
    for path, text in places(DOCUMENTS[sort]):
        if isinstance(text, str) and {"entries", "hpNote", "conditions", "description", "biography", "creature"} & set(
            path
        ):
            assert "barnacles" in said(load(changed(DOCUMENTS[sort], path, text + rule))), path


def test_a_change_to_an_unknown_field_is_named_with_its_effect(load):
    effect = {"name": "Curse", "changes": [{"key": "system.attributes.barnacles", "mode": 2, "value": "2"}]}
    assert "Curse: attributes.barnacles 2." in load(CHARACTER | {"effects": [effect]}).unused
    assert "curse" in said(load(OLD_VEHICLE | {"effects": [effect]}))


def test_a_stock_ship_has_nothing_to_report(load):
    helm = "Move up to the speed of one of its movement components, with one 90-degree turn."
    ship = HERON | {"page": 3, "size": "G", "immune": ["poison"], "weapon": HERON["weapon"][:1]}
    assert load(ship | {"control": [{"name": "Helm", "hp": 9, "entries": [helm]}]}).unused == []


def test_a_modules_data_is_named_once(load):
    flags = {"tidy-sheet": {f"setting{number}": True for number in range(50)}}
    assert said(load(NEW_VEHICLE | {"flags": flags})).count("tidy-sheet") == 1


def csv(rows):
    return "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)


def xlsx(rows, change=lambda book: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("write", [csv, xlsx])
@pytest.mark.parametrize("turn", [list, lambda rows: list(zip(*rows, strict=True))], ids=["upright", "sideways"])
def test_anything_added_to_a_roster_is_named(load, write, turn):
    headings, row = ROSTER
    assert load(write(turn(ROSTER))).unused == []
    for place in range(1, len(row)):
        before, after = row[:place], row[place + 1 :]
        for rows in (
            [[*headings[:place], "Barnacles", *headings[place:]], [*before, "3", *row[place:]]],
            [[*headings[:place], "", *headings[place:]], [*before, "barnacles", *row[place:]]],
            [headings, [*before, "barnacles", *after]],
            [headings, [*before, f"{row[place]} (barnacles)", *after]],
        ):
            assert "barnacles" in said(load(write(turn(rows)))), rows
    assert "barnacles" in said(load(write([["All have barnacles"], *turn(ROSTER)])))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda book: book.active.cell(2, 4, "=4+5"), "row 2, hp: the formula =4+5 has no saved result"),
        (lambda book: book.active.cell(3, 1, "=A2"), "row 3, name: the formula =a2 has no saved result"),
        (lambda book: book.create_sheet("Curses").append(["Al", 3]), "“curses”"),
        (lambda book: setattr(book.active["A2"], "comment", Comment("poisoned", "DM")), "comments"),
        (lambda book: book.active.cell(2, 201, "far"), "past column 200"),
    ],
)
def test_what_a_workbook_holds_besides(load, change, named):
    assert named in said(load(xlsx(ROSTER, change)))


@pytest.mark.parametrize(
    "garbled", [{"type": "vehcle"}, {"type": ["vehicle"]}, {"type": None}, {"type": 7}, {"system": "oops"}], ids=str
)
@pytest.mark.parametrize("others", [[OLD_VEHICLE], [OLD_VEHICLE, CHARACTER]], ids=["alone", "among others"])
def test_a_garbled_line_of_a_pack_is_named(load, garbled, others):
    pack = "\n".join(map(json.dumps, [*others, NEW_VEHICLE | garbled]))
    assert "“new swift”" in said(load(pack, "Old Gannet"))


def test_what_lies_beside_the_only_ship_is_named(load):
    result = load({"vehicle": [MIDGE, {"capCrew": 3}], "vehicleUpgrade": [{"name": "Keel Spikes", "source": "Fen"}]})
    assert "vehicle 2 in the file has no name" in said(result) and "“keel spikes” is a vehicle upgrade" in said(result)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (HERON | {"action": ["She can take 3 actions."]}, "actions 3, not 2"),
        ('{"name": "A", "capCrew": 3, "capCrew": 4}', "capcrew (given twice) 3"),
        (changed(NEW_VEHICLE, ("system", "crew"), {"max": 12}), "crew 9, not 12"),
        (changed(OLD_VEHICLE, ("items", 3, "data", "description"), {"value": "+5 to hit"}), "attack 5, not 7"),
        (changed(OLD_VEHICLE, ("items", 2, "data", "speed", "conditions"), "speed 20 ft."), "speed 20, not 35"),
        ("Name,HP,Max HP\nAl,3/9,12", "12 disagrees with the 9"),
        ("Name,Dex score,Dex mod\nAl,14,3", "dexterity 14 disagrees with the modifier of +3"),
        ("Name,Level,Prof\nAl,9,2", "disagrees with the proficiency bonus of +2"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_two_figures_that_disagree_are_named(load, content, named):
    assert named in said(load(content))
