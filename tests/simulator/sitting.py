"""One game at the desk. A move is a command line, `key X`, `tap KIND FIELDS`, `menu NAME`, `forecast` or `restart`."""

import json
import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from attrs import astuple

from engine.errors import AgainstRules
from engine.folders import data_folder
from engine.game import Game
from engine.words import quoted
from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.desk.shown.taps import TAPS, TargetTap
from saltmarsh_tui.preferences import Preferences
from saltmarsh_tui.web.dm_page import dm_page
from tests.simulator import checks
from tests.simulator.endings import check_the_forecasts
from tests.simulator.menus import check_the_menu, leave_the_replay

OWN_RULES = Path(__file__).parents[1] / "own_rules.toml"
OUR_RULES = "import own_rules.toml"  # stands for that file, wherever the checkout is


def key(name):
    return f"key {'space' if name == ' ' else name}"


def tap(made):
    return f"tap {type(made).__name__} {json.dumps(astuple(made))}"


class Sitting:
    """In a data folder of its own, which goes with it."""

    def __init__(self, seed):
        self.seed = seed
        self.moves = []
        self.outcome = ""  # of the last line: done, objected or refused
        self.watcher = checks.Watcher()

    def __enter__(self):
        self._stack = stack = ExitStack()
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch.dict(os.environ, SALTMARSH_HOME=str(self.folder)))
        stack.enter_context(patch("os.fsync"))  # most of the time would go on it, and the save's own tests cover it
        stack.enter_context(patch("saltmarsh_tui.desk.modes.working.FIRST_GO", float("inf")))
        Game.open(self.folder / "game.jsonl", seed=self.seed).close()
        self._start()
        stack.callback(lambda: self.desk.close())
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _start(self):
        self.desk = Controller(Preferences.load(), touch=bool(self.seed % 2))
        start.play(self.desk, self.folder / "game.jsonl")

    @property
    def game(self):
        return self.desk.game

    def make(self, move):
        self.moves.append(move)
        kind, _, rest = move.partition(" ")
        head, campaign = self.game.history.head, self.game.campaign
        if kind == "restart":
            self.desk.close()
            self._start()
            checks.the_same(self.game.campaign, campaign, "The reopened save is not the live state")
        elif kind == "forecast":
            check_the_forecasts(self.game)
        elif kind == "menu":
            check_the_menu(self.desk, rest)
        elif kind in ("key", "tap"):
            self._at_the_desk(kind, rest)
        else:
            self.enter(move.replace(OUR_RULES, f"import {quoted(str(OWN_RULES))}"))
        if (log := data_folder() / "errors.log").exists():
            raise checks.Broken(f"A fault: {log.read_text('utf-8').splitlines()[-2]}", log.read_text("utf-8"))
        if self.game.history.head != head:
            self.watcher.after_a_move(self.game)

    def enter(self, line):
        for _ in self.desk.modes[1:]:
            self.desk.press("escape")
        leave_the_replay(self.desk)
        refusal = checks.submit(self.game, line)
        self.outcome = "done" if not refusal else "objected" if isinstance(refusal, AgainstRules) else "refused"
        self.desk.viewport.refresh()

    def _at_the_desk(self, kind, rest):
        desk = self.desk
        if kind == "key":
            desk.press(" " if rest == "space" else rest)
        else:
            name, _, fields = rest.partition(" ")
            made = TAPS[name](*json.loads(fields))
            if not isinstance(made, TargetTap) or desk.campaign.has(made.id):  # shrinking may have taken them away
                desk.tap(made)
        desk.scrolls.clear()
        display = desk.display()
        checks.require("leave the game broken" not in display.message.text, "A rule would break the game, at the desk")
        page = dm_page(desk, display, frame=None, entries=3, news=True)
        if desk.hidden:
            self.watcher.note_the_seen(self.game.campaign)
            self.watcher.no_unseen_name(self.game.campaign, page, "the screen with secrets hidden")
