"""Saves of each released format, each beside the JSON that its release showed. Neither is ever made again."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest

from engine.errors import SaveError
from engine.game import Game
from engine.log.lines import BODY, body, joined, sealed
from engine.log.savefile import copy_save
from engine.model.house_rules import HouseRules
from engine.views.as_json import as_json
from tests.table import Table, tail

FOLDER = Path(__file__).parent
SAVES = sorted(f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("format*/*.jsonl"))


@pytest.fixture
def old(tmp_path):
    opened = []

    def open_copy(name):
        (path := tmp_path / f"{Path(name).name}.jsonl").write_bytes((FOLDER / f"{name}.jsonl").read_bytes())
        opened.append(Table(path))
        return opened[-1]

    yield open_copy
    for table in opened:
        table.game.close()


def only_as_in(now, then):
    """Without the fields that later releases added."""
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    return {key: only_as_in(now.get(key, "missing"), value) for key, value in then.items()}


@pytest.mark.parametrize("name", SAVES)
def test_it_shows_what_it_showed_then(old, name):
    game = old(name).game
    for position, then in json.loads((FOLDER / f"{name}.shown.json").read_text(encoding="utf-8")).items():
        now = as_json(game.moment(int(position)).view())
        assert only_as_in(now, then) == then
        assert (now["ships"].keys(), now["people"].keys()) == (then["ships"].keys(), then["people"].keys())


@pytest.mark.parametrize("name", SAVES)
def test_every_entry_can_be_replayed(old, name):
    game = old(name).game
    for position in range(len(game.history) + 1):
        assert game.moment(position).view().entry == position
        assert game.moment(position).view(players=True).entry is None


@pytest.mark.parametrize("name", SAVES)
def test_a_correction_that_touches_nothing_changes_nothing(old, name):
    table = old(name)
    before = table.state
    assert table("insert 2 note nothing").endswith("No number changes.")
    assert table.state == before | {"entry": before["entry"] + 1}


def test_a_correction_changes_only_what_follows_from_it(old):
    table = old("format1/demo")
    fired = next(at for at in range(1, 90) if table.game.history.entry(at).line == "fire ballista1 Widow")
    said = table(f"amend {fired + 2} 25")
    assert said.splitlines()[1:] == ["Widow: hull hp 281 → 275."]


def test_it_is_played_on_in_the_same_file_which_only_grows(old):
    table = old("format1/everything")
    before = table.path.read_bytes()
    assert table.question["title"] == "cannon2 at Gannet's hull"
    hull = table.hp("Gannet")
    table("20; 30; undo; redo")
    table.reopen()
    assert table.hp("Gannet") == hull - 30
    assert table.path.read_bytes().startswith(before)


def test_its_branches_and_struck_lines_are_kept(old):
    table = old("format1/everything")
    history = table.game.history
    assert any(line.struck for line in tail(history, len(history), 999, players=False))
    now = table.state
    table("roll; return 1; note on the other line; undo; undo; undo")
    assert table.state == now


def test_a_copy_of_it_is_whole(old, tmp_path):
    copy_save((table := old("format1/voyage")).path, tmp_path / "copy.jsonl")
    assert Game.open(tmp_path / "copy.jsonl", write=False).campaign == table.game.campaign


def test_a_new_default_reaches_new_campaigns_and_no_save(old, table, tmp_path):
    table("ship add Petrel brig")
    usual, today = HouseRules.__init__, HouseRules().rush_dc
    with patch.object(HouseRules, "__init__", lambda self, **given: usual(self, **{"rush_dc": 33} | given)):
        table.reopen()
        with Table(tmp_path / "new.jsonl") as new:
            assert [each.game.campaign.rules.rush_dc for each in (old("format1/demo"), table, new)] == [15, today, 33]


def with_line(path, record):
    lines = path.read_bytes().splitlines()
    path.write_bytes(joined(sealed([*(line[BODY] for line in lines), body({"id": len(lines)} | record)])))


def test_a_stored_figure_that_the_model_lacks_is_never_dropped(old):
    (table := old("format1/demo")).game.close()
    with_line(table.path, {"format": 2, "parent": table.game.history.head, "changes": [[["rules", "no_such_rule"], 3]]})
    with pytest.raises(SaveError, match="holds no_such_rule"):
        table.reopen()


def test_an_entry_from_a_newer_release_is_refused_and_the_file_left_alone(old):
    (table := old("format1/demo")).game.close()
    with_line(table.path, {"format": 4, "parent": table.game.history.head, "changes": []})
    before = table.path.read_bytes()
    with pytest.raises(SaveError, match="save format 4"):
        table.reopen()
    assert table.path.read_bytes() == before
