import json

from click.testing import CliRunner

from saltmarsh_tui.cli import main
from tests.engine.importers.made_up import HERON


def saltmarsh(*words):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 0, result.output
    return result.output


def test_a_name_with_a_hyphen_is_announced_once(file, tmp_path):
    said = saltmarsh("import", tmp_path / "save.jsonl", file(HERON | {"name": "Sea Hen - Upper Deck"}))
    assert said.startswith("Sea Hen - Upper Deck joins the campaign")


def test_temporary_hit_points_reach_the_campaign(file, tmp_path):
    saltmarsh("import", tmp_path / "save.jsonl", file("Name,HP,Temp HP\nOda,30,7"))
    (oda,) = json.loads(saltmarsh("show", tmp_path / "save.jsonl", "--json"))["people"].values()
    assert (oda["hp"], oda["temp_hp"]) == (30, 7)


def test_the_report_follows_the_dms_word_on_how_she_travels(table, file):
    said = table(f"import {file(HERON | {'terrain': []})} sky")
    [ship] = table.game.campaign.ships.values()
    assert (ship.sky, ship.anchor_length) == (True, 0)
    assert "flies without limit" in said and "water ship" not in said and "Anchor Length" not in said
