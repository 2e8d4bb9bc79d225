"""A campaign is the same once it has been copied, and once it has been in the bin."""

from attrs import evolve

from engine.game import Game
from saltmarsh_tui.desk.screens import campaigns
from tests.simulator.checks import the_same
from tests.simulator.menus import back_to_the_table


def _pick(desk, label):
    desk.tap(next(item for item in desk.display().prompt.overlay.items if item.label == label).action)


def _from_the_menu(desk, label):
    back_to_the_table(desk)
    campaigns.menu(desk)
    _pick(desk, label)


def check_the_shelf(sitting):
    desk, campaign, path = sitting.desk, sitting.game.campaign, sitting.game.save.path
    desk.viewport.refresh()
    _from_the_menu(desk, "save a copy")
    desk.press("enter")
    (copy,) = sitting.folder.rglob("*copy.jsonl")
    copied = Game.open(copy, write=False).campaign
    the_same(evolve(copied, name=campaign.name), campaign, "A copy is another campaign")
    _from_the_menu(desk, "delete")
    _pick(desk, "put it in the bin")
    _pick(desk, "the bin…")
    desk.tap(desk.display().prompt.overlay.items[0].action)
    the_same(Game.open(path, write=False).campaign, campaign, "Another campaign is brought back from the bin")
