"""A key and a typed line make the same command."""

import pytest

from engine.commands.draft import Draft
from engine.errors import NotUnderstood


@pytest.fixture
def named(table):
    table('ship add Petrel brig; ship add "Kraken\'s Bane" brig enemy; crew add "Bo, King" hp=9; fight start Petrel=99')
    return {actor.name: actor for actor in table.game.campaign.actors}


def test_a_draft_spells_a_line_that_reads_back_as_the_same_command(table, named):
    campaign, foe, bo = table.game.campaign, named["Kraken's Bane"], named["Bo, King"]
    gun = campaign.find(f"{foe.id}.cannon2")
    drafts = {
        """fire Petrel.cannon1 "Kraken's Bane".cannon2 range=300""": Draft.begin(campaign, "fire").giving(
            target=gun, range="300"
        ),
        """damage "Kraken's Bane".hands 2d6 + 1""": Draft.begin(campaign, "damage").giving(
            targets=foe, amount="2d6 + 1"
        ),
        'bail by="Bo, King"': Draft.begin(campaign, "bail", by=bo),
        'ship add "Sea Wolf" skiff hidden': Draft.begin(campaign, "ship add").giving(
            **{"name": "Sea Wolf", "class": "skiff", "enemy": False, "hidden": True}
        ),
        'leave Petrel "Bo, King"': Draft.begin(campaign, "leave").giving(who=[named["Petrel"], bo]),
    }
    for line, draft in drafts.items():
        assert (draft.command().line, draft.command()) == (line, table.game.read(line))


def test_what_is_typed_for_one_parameter_cannot_become_another(table, named):
    command = Draft.begin(table.game.campaign, "monster").giving(name="Eel hp=3 !").command()
    table.game.submit(command)
    assert (table.person("Eel hp=3 !")["hp"], command.overruled) == (None, False)


def test_a_draft_with_a_word_missing_says_which(table, named):
    with pytest.raises(NotUnderstood, match="AMOUNT is missing"):
        Draft.begin(table.game.campaign, "damage").giving(targets=named["Petrel"]).command()
