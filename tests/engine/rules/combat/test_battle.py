from importlib.resources import files

from tests.engine.rules.combat.brigs import offered, water

SCRIPT = [
    line for line in files("saves").joinpath("battle.txt").read_text("utf-8").splitlines() if line and line[0] != "#"
]
RETCON = next(at for at, line in enumerate(SCRIPT) if line.startswith("strike"))
SHOT = SCRIPT.index("fire cannon1 Widow")
UNDONE = [*SCRIPT[:RETCON], *["undo"] * (RETCON - SHOT), *SCRIPT[SHOT + 3 : RETCON], *SCRIPT[RETCON + 1 :]]


def assert_round_8(table):
    assert table.state["fight"]["round"] == 8
    assert (table.hp("Widow"), water(table, "Widow")) == (185, (0, 18))
    assert (table.hp("Petrel"), water(table, "Petrel"), table.hp("Petrel", "helm")) == (212, (0, 0), 9)
    assert (table.person("Wren")["hp"], table.ship("Petrel")["hands"], table.ship("Widow")["hands"]) == (12, 10, 6)


def test_the_battle_with_its_retcon_played_by_undoing(table):
    table(*UNDONE)
    assert_round_8(table)


def test_the_battle_reopened_after_every_entry(table):
    for line in SCRIPT:
        table(line)
        table.reopen()
    assert_round_8(table)


def test_the_battle_in_mid_voyage_and_its_aftermath(table):
    start = next(at for at, line in enumerate(UNDONE) if line.startswith("fight start"))
    table(*UNDONE[:start], "crew add Orla ship=Petrel; set Orla.absent yes; voyage 9; leg start; goto maintenance")
    assert (table.question["step"], table.question["dc"]) == ("maintenance", 10)
    table(*UNDONE[start:])
    assert_round_8(table)

    table("fight end; set Orla.absent no")
    assert {"pump Widow", "splint Widow.mast1", "set Petrel.quality 3"} <= set(offered(table))
    table("pump Widow; splint Widow.mast1 by=Brannoc; 16")
    mast = table.ship("Widow")["parts"]["mast1"]
    assert (water(table, "Widow"), mast["ac"], mast["hp"]) == ((0, 0), 13, 20)

    began = table.state["minutes"]
    table("repair Petrel.helm by=Orla")
    assert table.question["dc"] == 15
    table("16; 12; repair Petrel.hull by=Orla")
    assert table.question["dc"] == 12
    table("13; 17")
    assert (table.hp("Petrel", "helm"), table.hp("Petrel")) == (21, 225)
    assert (table.state["minutes"] - began, table.ship("Petrel")["bill_gp"]) == (120, 20)

    assert (table.question["step"], table.question["dc"]) == ("maintenance", 13)
    table("goto navigation-extra")
    assert table.question["step"] == "navigation-extra"
    assert not table.ship("Widow")["enemy"]
