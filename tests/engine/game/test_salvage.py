from engine.game.salvage import salvage
from tests.table import Table


def test_with_no_backup_the_entries_after_a_lost_one_are_decided_again_in_a_copy(table, tmp_path, monkeypatch):
    table("ship add Petrel brig; damage hull 20; damage hull 30; crew add Al; damage hull 99; undo; role Al cook")
    table("ship add Widow brig enemy; fire; 20")
    table.game.close()
    lines = table.path.read_bytes().splitlines(keepends=True)
    table.path.write_bytes(b"".join(lines[:3] + lines[4:]))  # the 30 damage
    monkeypatch.setenv("SALTMARSH_HOME", str(tmp_path / "elsewhere"))

    assert "game.retold.jsonl also has 5 of the 5 later entries" in salvage(table.path)[-1]
    table.reopen()
    assert (table.state["entry"], table.hp("Petrel")) == (2, 280)
    with Table(tmp_path / "game.retold.jsonl") as retold:
        retold("40; insert 3 damage hull 30")
        assert (retold.hp("Petrel"), retold.hp("Widow"), retold.person("Al")["roles"]) == (250, 260, ["cook"])


def test_with_a_backup_there_is_nothing_to_decide_again(table, tmp_path):
    table("ship add Petrel brig; damage hull 20; damage hull 30")
    table.game.close()
    lines = table.path.read_bytes().splitlines(keepends=True)
    table.path.write_bytes(b"".join(lines[:2] + lines[3:]))
    salvage(table.path)
    table.reopen()
    assert table.hp("Petrel") == 250
    assert not list(tmp_path.glob("*retold*"))
