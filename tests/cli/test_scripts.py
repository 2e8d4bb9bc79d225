import errno
import json
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from saltmarsh_tui.cli import main


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


def saltmarsh(*args, lines=""):
    return CliRunner().invoke(main, list(map(str, args)), input=lines, catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def state(save, *args):
    return json.loads(saltmarsh("show", save, "--json", *args).stdout)


def test_run_prints_one_object_for_each_command_line(save):
    result = saltmarsh("run", save, "--json", lines="# a comment\nship add Petrel brig\n\ncrew add Wren hp=12\n")
    first, second = objects(result)
    assert (result.exit_code, first["ok"], first["state"]["entry"]) == (0, True, 1)
    assert second["state"] == state(save)
    assert {"entry": 2, "minutes": 0, "question": None, "voyage": None, "fight": None}.items() <= state(save).items()
    petrel = {"status": "afloat", "holes": 0, "flooding": 0, "flight_minutes": None, "bill_gp": 0, "sick": False}
    assert petrel.items() <= state(save)["ships"]["Petrel"].items()
    assert {"hp": 12, "temp_hp": 0, "exhaustion": 0, "roles": []}.items() <= state(save)["people"]["Wren"].items()


@pytest.mark.parametrize(("flags", "oks"), [([], [True, False]), (["--keep-going"], [True, False, True])])
def test_a_refused_line_is_named_and_changes_nothing(save, flags, oks):
    result = saltmarsh("run", save, "--json", *flags, lines="note one\n# two\nxyzzy\nnote four\n")
    assert (result.exit_code, [each["ok"] for each in objects(result)]) == (1, oks)
    assert objects(result)[1]["state"] == objects(result)[0]["state"]
    assert result.stderr.startswith("Line 3: There is no command “xyzzy”")


def test_a_run_that_is_refused_at_once_leaves_no_save_but_deletes_none(save, home):
    assert saltmarsh("run", save, lines="xyzzy").exit_code == 1
    assert list(home.parent.rglob("*.jsonl")) == []
    assert saltmarsh("run", save, lines="# no commands").exit_code == 0
    assert (saltmarsh("run", save, lines="xyzzy").exit_code, save.exists()) == (1, True)


def test_a_line_that_is_too_long_is_refused_whole(save):
    result = saltmarsh("run", save, "--json", "--keep-going", lines=f"note {'x ' * 5000}\nnote short\n")
    assert [each["ok"] for each in objects(result)] == [False, True]


def test_a_seed_repeats_a_game(tmp_path):
    runs = [
        saltmarsh("run", tmp_path / name, "--seed", name[0], lines="roll 20d20").stdout for name in ("1a", "1b", "2")
    ]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_may_come_from_any_editor(save, tmp_path, encoding):
    (script := tmp_path / "script.txt").write_bytes("ship add Ægir brig\r\nnote done\r\n".encode(encoding))
    assert saltmarsh("run", save, script).exit_code == 0
    assert list(state(save)["ships"]) == ["Ægir"]


@pytest.mark.parametrize("command", ["run", "import"])
@pytest.mark.parametrize("contents", [None, b"\x89PNG\0\0\0\xff\x81"])
def test_a_bad_file_creates_no_save(save, tmp_path, command, contents):
    if contents:
        (tmp_path / "bad").write_bytes(contents)
    result = saltmarsh(command, save, tmp_path / "bad")
    assert (result.exit_code, len(result.stderr.splitlines()), save.exists()) == (1, 1, False)


def test_an_import_that_is_refused_creates_no_save(save, tmp_path):
    (roster := tmp_path / "roster.csv").write_text("Name,Role\nWren,pilot\nKit,lookout\n")
    with patch("engine.rules.dm.setup.MOST_PEOPLE", 1):
        assert (saltmarsh("import", save, roster).exit_code, save.exists()) == (1, False)
    assert saltmarsh("import", save, roster).exit_code == 0
    assert list(state(save)["people"]) == ["Wren", "Kit"]


@pytest.mark.parametrize("command", ["run", "show"])
def test_a_file_that_is_no_save_is_left_alone(save, command):
    save.write_text("ship add Petrel brig\n")
    result = saltmarsh(command, save, lines="note one")
    assert (result.exit_code, len(result.stderr.splitlines()), save.read_text("utf-8")) == (
        1,
        1,
        "ship add Petrel brig\n",
    )


def test_show_looks_at_any_entry_and_keeps_secrets_from_the_players(save):
    saltmarsh("run", save, lines="ship add Petrel brig\nship add Widow brig enemy")
    assert list(state(save, "--at", 1)["ships"]) == list(state(save, "--players")["ships"]) == ["Petrel"]
    assert "There is no entry 3" in saltmarsh("show", save, "--at", 3).stderr


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_refuses_the_line_and_a_retry_works(save, fault):
    saltmarsh("run", save, lines="note one")
    with patch("os.fsync", side_effect=OSError(fault, "No")):
        [refused] = objects(saltmarsh("run", save, "--json", lines="note two"))
    assert (refused["ok"], refused["state"]["entry"], state(save)["entry"]) == (False, 1, 1)
    assert objects(saltmarsh("run", save, "--json", lines="note two"))[0]["state"]["entry"] == 2


@pytest.mark.parametrize(
    ("command", "text"), [("run", "ship add Petrel brig\ncrew add Jiří\n"), ("import", "Name\nJiří\n")]
)
def test_an_assumed_encoding_is_told_and_can_be_overruled(tmp_path, command, text):
    (file := tmp_path / "crew.txt").write_bytes(text.encode("cp1250"))
    assert "taken to be Windows-125" in saltmarsh(command, tmp_path / "guessed", file).output
    assert "taken to be" not in saltmarsh(command, tmp_path / "named", file, "--encoding", "cp1250").output
    assert list(state(tmp_path / "named")["people"]) == ["Jiří"]


def test_an_encoding_can_be_named_on_a_line_and_for_standard_input(save, tmp_path):
    (file := tmp_path / "crew.csv").write_bytes("Name\nДаша\n".encode("koi8-r"))
    lines = f"ship add Petrel brig\ncrew add Łukasz\nimport {file} encoding=koi8-r\n".encode("cp1250")
    saltmarsh("run", save, "--encoding", "windows-1250", lines=lines)
    assert list(state(save)["people"]) == ["Łukasz", "Даша"]


@pytest.mark.parametrize("command", ["run", "import"])
@pytest.mark.parametrize(
    ("encoding", "said"), [("elvish", "no encoding “elvish”"), ("hex", "no encoding"), ("utf-8", "not text in utf-8")]
)
def test_an_encoding_that_will_not_do_is_refused(save, tmp_path, command, encoding, said):
    (file := tmp_path / "crew.txt").write_bytes("Name\nChloè\n".encode("cp1252"))
    result = saltmarsh(command, save, file, "--encoding", encoding)
    assert (result.exit_code, said in result.stderr, save.exists()) == (1, True, False)
