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
