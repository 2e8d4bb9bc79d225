"""Two brigs, their people, and ways of stepping through their fight."""

import pytest

from engine.errors import AgainstRules

BRIGS = "ship add Petrel brig; ship add Widow brig enemy"
DUEL = f"{BRIGS}; fight start Petrel=16 Widow=10"
SKY = "ship add Gannet skyship; crew add Wren; role Wren kryst-tender"


def with_officer(role, sheet=""):
    """Ash holds that role aboard Petrel."""
    return f"{BRIGS}; crew add Ash {sheet}; role Ash {role}"


def led_by(role, sheet=""):
    """A fight in which it is Ash's turn, then Petrel's, then Widow's."""
    return f"{with_officer(role, sheet)}; fight start Ash=20 Petrel=16 Widow=10"


def objects(table, line, reason):
    """The line is against the rules for that reason, and changes nothing."""
    before = table.state
    with pytest.raises(AgainstRules, match=reason):
        table(line)
    assert table.state == before


def on_to(table, name):
    """The start of their next turn."""
    table("next")
    for _ in table.state["fight"]["order"]:
        if table.state["fight"]["turn"] == name:
            return
        table("next")
    raise AssertionError(f"{name} has no turn.")


def asked(table):
    question = table.question
    return question and (question["step"], question["who"], question["dc"], question["mode"])


def water(table, name):
    return table.ship(name)["holes"], table.ship(name)["flooding"]


def speed(table, name="Petrel"):
    return table.ship(name)["speed"]


def running(table):
    return [effect.text.partition(":")[0] for effect in table.view().effects]


def offered(table):
    return [line for _, line in table.view().offers]
