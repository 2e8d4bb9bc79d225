from random import Random

import pytest

from engine.commands.completion import complete
from engine.commands.registry import typed_verbs
from engine.errors import AgainstRules, NotUnderstood, Refusal
from engine.words import LONGEST_LINE, quoted
from tests.simulator.any_line import NAMES, VALUES


@pytest.fixture
def table(table):
    table("ship add Petrel brig; crew add Wren hp=30; ship add Widow brig enemy")
    return table


def refusal(table, line):
    before = table.state
    with pytest.raises(NotUnderstood) as refused:
        table.submit(line)
    assert table.state == before
    return str(refused.value)


@pytest.mark.parametrize("name", NAMES)
def test_a_ship_may_have_any_name(table, name):
    typed = quoted(name)
    table(f"ship add {typed} brig; set {typed}.hull.hp 200; damage {typed} 50; damage {typed}.hull 50")
    table(f"set {typed}.holes 2; wind {typed} calm; fight start {typed}=99; patch by={typed}")
    table.reopen()
    assert (table.hp(name), table.ship(name)["holes"], table.state["fight"]["turn"]) == (100, 1, name)


@pytest.mark.parametrize("name", NAMES)
def test_a_person_may_have_any_name(table, name):
    typed = quoted(name)
    table(f"crew add {typed} hp=20; role {typed} pilot night; damage {typed} 5; set {typed}.exhaustion 1")
    assert [table.person(name)[key] for key in ("hp", "roles", "exhaustion")] == [15, ["pilot"], 1]


def test_case_prefixes_and_the_style_of_quotes_do_not_matter(table):
    table("SHIP ADD “Kraken's Bane” BR; crew add Zoë hp=9; DAM kraken’s.HU 20; dam zoe\u0308 4")
    assert (table.hp("Kraken's Bane"), table.person("Zoë")["hp"]) == (280, 5)


def test_an_exact_name_beats_a_longer_one(table):
    table("crew add Wrenna hp=30; damage wren 4")
    assert (table.person("Wren")["hp"], table.person("Wrenna")["hp"]) == (26, 30)
    assert "Wren or Wrenna" in refusal(table, "damage wre 4")


def test_a_flag_and_a_name_that_begin_alike_are_told_apart(table):
    table("ship add Nightjar brig; ship add W skyship")
    assert table.game.read("sails night").args["night"]
    table("land W")
    assert table.ship("W")["status"] == "landed"


def test_a_monster_is_a_target_even_with_no_other_ship(table):
    assert "Kraken" in table("remove Widow; monster Kraken hp=50; fire cannon1 krak")


def test_a_ship_left_out_is_the_actors(table):
    table("crew add Rusk ship=Widow; set Petrel.holes 2; set Widow.holes 2; patch by=Rusk")
    assert (table.ship("Petrel")["holes"], table.ship("Widow")["holes"]) == (2, 1)


def test_a_player_who_turns_up_on_the_enemys_turn_joins_the_party(table):
    table("fight start Widow=30 Petrel=1 Wren=1; crew add Pip pc")
    assert "Pip" in [person.name for person in table.view().ships[0].crew]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("dammage Wren 3", "“dammage”. Did you mean damage?"),
        ("damage Wern 3", "“Wern”. Did you mean Wren?"),
        ("damage Petrel.hul1 3", "“hul1”. Did you mean hull?"),
        ("damage Wren", "AMOUNT is missing"),
        ("ship", "needs another word"),
        ("ship add PETREL brig", "already in use"),
        ("ship add hands brig", "means something else"),
        ("crew add Old Tom", "needs quotes"),
        ("ship add Sea Witch brig", "needs quotes"),
        ('crew add "Old Tom pc', "never closed"),
        (f"crew add {'x' * 61}", "1 to 60"),
        ("voyage 3 rout=charted speed=3", "no option “speed”"),
        ("undo twice", "one word too many"),
        ("note \x1b[2J", "control character (U+001B)"),
        ("note \udcc6", "not text in UTF-8"),
        ("note " + "x" * LONGEST_LINE, "too long"),
        ("", "empty"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_line_that_is_not_understood_names_the_cause(table, line, said):
    assert said in refusal(table, line)


def test_a_line_against_the_rules_can_be_overruled(table):
    table("set Petrel.cannon1.loaded no")
    with pytest.raises(AgainstRules):
        table("fire cannon1 Widow")
    assert "Overruled" in table("fire cannon1 Widow !")


def test_a_note_is_kept_exactly(table):
    assert table('note by=me  "a=b [/] !') == 'by=me  "a=b [/] !'


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("amen", ["amend"]),
        ("fight ", ["end", "start"]),
        ("ship add Tern ski", ["skiff"]),
        ("damage Widow.hu", ["Widow.hull"]),
        ("damage hul", ["Petrel.hull", "Widow.hull"]),
        ("voyage 9 route=un", ["route=uncharted"]),
        ("set Wre", ["Wren."]),
        ("set Petrel.hull.h", ["Petrel.hull.hp"]),
        ('wind "St', ['"St. Elmo"']),
        ('set "St. Elmo".hol', ['"St. Elmo".holes']),
        ("xyzzy ", []),
    ],
)
def test_completion(table, line, words):
    table('ship add "St. Elmo" rowboat' if "St" in line else "note none")
    assert complete(line, table.game.campaign).words == words


def fuzz(game, seed, rounds):
    random, understood = Random(seed), 0
    verbs = [name for name in typed_verbs() if name not in ("import", "keep")]
    words = [*VALUES, "Petrel", "Widow.hull", "Wren", "cannon1", "by=", "hp=", "nat20", "roll", "9" * 30, "٣", "²", "İ"]
    for _ in range(rounds):
        line = random.choice(verbs) + " " if random.random() < 0.9 else ""
        for _ in range(random.randint(0, 4)):
            line += random.choice(random.choice([words, words, '"“=.,!+-#d×\u00a0']))
            line += random.choice(["", " ", " ", " "])
        complete(line, game.campaign)
        try:
            game.plan(game.read(line))
            understood += 1
        except Refusal as refused:
            assert "fault of its own" not in str(refused), line
    return understood


def test_no_line_is_a_fault(table):
    table("fight start Petrel=20 Wren=1 Widow=1; fire cannon1 Widow")
    assert fuzz(table.game, 1, 1000) > 10
