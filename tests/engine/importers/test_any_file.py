import copy
import json
import random
import re

import pytest

from engine.data.class_toml import class_document, read_class
from engine.data.creature_toml import creature_document, read_creature
from engine.data.files import LARGEST_FILE
from engine.data.tables import as_toml, parsed
from engine.errors import NotUnderstood
from engine.importers import read
from engine.model.crew import checked_name
from engine.model.fields import settings
from engine.model.ship import Weapon
from engine.words import CONTROL
from tests.engine.importers.made_up import CHARACTER, HERON, MIDGE, NEW_VEHICLE, OLD_VEHICLE
from tests.engine.importers.made_up_folk import EEL, LURKER, OLD_LURKER, WRECKER, WREN
from tests.manual import section

TEXTS = {
    "class": 'name = "Côte Runner"\ncrew = 4\n[hull]\nhp = 90\n',
    "region": '# Home waters\n[[hazards]]\nupto = 3\nwhat = "a café’s lost awning"\n',
    "json": json.dumps({"vehicle": [HERON | {"name": "Héron"}]}, indent=1, ensure_ascii=False),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("sort", TEXTS)
def test_as_notepad_saves_it(load, sort, encoding):
    result = load(TEXTS[sort].replace("\n", "\r\n").encode(encoding))
    if encoding == "cp1252":
        assert "taken to be Windows-1252" in result.derived.pop()
    assert result == load(TEXTS[sort])


def test_json_in_capitals(load):
    shouted = json.dumps({"vehicle": [HERON]}).upper().replace("MARSH HERON", "Marsh Heron")
    assert load(shouted).ships == load({"vehicle": [HERON]}).ships


def test_the_examples_in_the_manual_import(load):
    pages = "".join(section("homebrew.md", each) for each in ("Ship classes", "Regions"))
    pages += section("importing.md", "Rosters")
    ship, region, roster = map(load, re.findall(r"```(?:toml|csv)\n(.*?)```", pages, re.S))
    assert ship.ships and region.regions and roster.people and not roster.unused


REFUSED = {
    "It is empty": " \n",
    "not text": bytes(range(256)),
    "cut off": TEXTS["json"][:500],
    "not valid JSON": '{"vehicle": [],}',
    "not valid TOML": 'name "Wren"\n[hull]',
    "nested too deeply": '{"a":' * 100_000,
    "too long to read": '{"a": ' + "9" * 5000 + "}",
    "neither 5etools": '{"a": 1}',
    "Did you mean crew": "crwe = 4",
    "It is a PDF": "%PDF-1.7",
    "It is XML, a Fight Club": '<?xml version="1.0"?>\n<compendium version="5"><monster/></compendium>',
    "It is XML\\. ": "<party>\n<pc/></party>",
    "in HTML": "<!DOCTYPE html><html></html>",
    "It is YAML": "name: Galley\ntype: vehicle\n",
    "a Roll20 character": {"name": "Wren", "attribs": [{"name": "hp"}]},
    "“A” and “B” are each a spell": {"spell": [{"name": name, "source": "X"} for name in "AB"]},
    "50,000 entries": {"vehicle": [{"name": "a"}] * 50_001},
}


@pytest.mark.parametrize("message", REFUSED)
def test_one_message_names_the_file_and_the_cause(file, message):
    with pytest.raises(NotUnderstood, match=rf"^brought\.dat: .*{message}"):
        read(file(REFUSED[message]))


def test_what_cannot_be_opened(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(LARGEST_FILE + 1)
    for name, message in [("big", "limit of 20 MB"), ("missing", "cannot be read"), ("", "a folder")]:
        with pytest.raises(NotUnderstood, match=message):
            read(tmp_path / name)


JUNK = [
    None,
    True,
    -5,
    0,
    1e308,
    float("nan"),
    10**30,
    "",
    "5 null",
    "\x1b[2J\ud800\n",
    "x" * 500,
    [],
    [[1]],
    {},
    {"a": {}},
]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def spoilt(document, dice):
    document = copy.deepcopy(document)
    for holder, key in dice.sample(list(places(document)), 4):
        holder[key] = dice.choice(JUNK)
    return document


def assert_fit_to_use(result):
    assert not CONTROL.search("".join(result.read + result.derived + result.unused))
    things = [person.sheet for person in result.people]
    assert all(checked_name(sheet.name) == sheet.name for sheet in things)
    for name, block in result.ships:
        assert checked_name(name) == name
        assert list(read_class(parsed(as_toml(class_document(name, block))), name)[0].parts) == list(block.parts)
        assert all(re.fullmatch("[a-z][a-z0-9-]*", key) and part.hp <= part.max for key, part in block.parts.items())
        things += [block, *block.parts.values()]
    for kept in result.creatures:
        assert read_creature(parsed(as_toml(creature_document(kept.creature))), "") == kept.creature
    for thing in things:
        for field, setting in settings(thing).items():
            assert setting.read(setting.show(getattr(thing, field))) == getattr(thing, field)


@pytest.mark.parametrize(
    "document",
    [
        *({"vehicle": [ship]} for ship in (HERON, MIDGE)),
        *({"monster": [creature]} for creature in (EEL, WRECKER)),
        *(OLD_VEHICLE, NEW_VEHICLE, CHARACTER, LURKER, OLD_LURKER, WREN),
    ],
)
def test_junk_anywhere_is_refused_or_kept_within_limits(load, document):
    dice, successes = random.Random(1), 0
    for _ in range(60):
        try:
            result = load(spoilt(document, dice))
        except NotUnderstood:
            continue
        assert_fit_to_use(result)
        successes += 1
    assert successes > 20


@pytest.mark.parametrize(
    "text",
    [
        "[[meal]]\nname = “Hot Soup”\ndc = 12\n",
        "[[meal]]\nname = “Hot Soup”\nabout = “Warm”\n",
        "name = ‘Wren’\n[hull]\n",
        'name = "Wren”\n[hull]\n',
        'crew = 3\nname = "Wren”',
        "“name” = 3\n",
        'weekdays = [\n  "Sail",\n  „Oar“,\n]\n',
        '{"name": “Wren”}',
    ],
)
def test_curly_quotes_are_named(load, text):
    with pytest.raises(NotUnderstood, match="curly quotes"):
        load(text)


@pytest.mark.parametrize("text", ['name = "The “Wren”"\ncrew = many', 'name = "A"\nname = "The “Wren’s”"'])
def test_curly_quotes_inside_straight_ones_are_not_blamed(load, text):
    with pytest.raises(NotUnderstood, match=r"not valid TOML: .*\)\.$"):
        load(text)


def test_a_damage_type_of_ones_own_is_kept_and_pointed_out(load):
    result = load('[hull]\nhp = 100\n[ballista]\ndamage_type = "peircing"')
    assert result.ships[0][1].every(Weapon)[0].damage_type == "peircing"
    assert "“peircing” is not one of the damage types. Did you mean piercing?" in " ".join(result.derived)


@pytest.mark.parametrize(("value", "named"), [("\u00a02", "no-break space"), ("–2", "en dash")])
def test_another_character_from_a_word_processor_is_named(load, value, named):
    with pytest.raises(NotUnderstood, match=named):
        load(f"dex ={value}")
