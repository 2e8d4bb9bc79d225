"""Standard streams that are closed, full, or in a narrow encoding."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import segno
from click.testing import CliRunner

from saltmarsh_tui.cli import main
from saltmarsh_tui.cli.serve import _show_code


@pytest.fixture
def shell(table, monkeypatch):
    table("ship add Ægir海 brig; voyage 4; leg start")
    table.game.close()
    monkeypatch.chdir(table.path.parent)

    def run(line, **env):
        command = f'"{sys.executable}" -P -m saltmarsh_tui {line}'
        return subprocess.run(command, shell=True, input=b"damage hull 50\n", capture_output=True, env=os.environ | env)

    return run


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("show game.jsonl", "Ægir?"),
        ("run game.jsonl", "300 > 250"),
        ("forecast game.jsonl --runs 10", "###"),
        ("export game.jsonl 海.md", "Wrote ?.md"),
    ],
)
def test_a_narrow_encoding_gets_look_alikes_or_a_question_mark(shell, line, shown):
    result = shell(line, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, b"")
    assert shown in result.stdout.decode("cp1252")
    assert b"??" not in result.stdout


def test_a_narrow_encoding_gets_the_same_qr_code(tmp_path, monkeypatch):
    with (tmp_path / "out").open("w", encoding="cp1252") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        _show_code("a link")
    drawn = []
    for row in (tmp_path / "out").read_text("utf-8").splitlines():
        runs = (run.partition("m") for run in row.split("\x1b[")[1:])
        drawn.append([int(style != "7") for style, _, spaces in runs for _ in spaces[::2]])
    assert drawn == [list(row) for row in segno.make_qr("a link").matrix_iter(border=2)]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run new.jsonl <&-", "input is closed"),
        ("run game.jsonl 0>/dev/null", "Bad file descriptor"),
        ("run new.jsonl >&-", "output is closed"),
        ("demo <&-", "needs a terminal"),
        ("play new.jsonl", "needs a terminal"),
        ("show game.jsonl >/dev/full", "No space"),
        ("forecast game.jsonl --runs 5 --json >/dev/full", "No space"),
        ("--help >/dev/full", "No space"),
    ],
)
def test_a_stream_that_does_not_work_gets_one_message_and_makes_no_save(shell, tmp_path, line, cause):
    saves = set(tmp_path.rglob("*.jsonl"))
    result = shell(line)
    [message] = result.stderr.decode().splitlines()
    assert (result.returncode, cause in message, set(tmp_path.rglob("*.jsonl"))) == (1, True, saves)


@pytest.mark.skipif(os.name != "posix", reason="needs a shell that can close a stream")
def test_standard_error_is_not_needed(shell):
    assert b'"runs": 5' in shell("forecast game.jsonl --runs 5 --json 2>&-").stdout


@pytest.mark.parametrize(
    ("platform", "file", "quiet"), [("win32", None, True), ("win32", "a?b", False), ("linux", None, False)]
)
def test_on_windows_a_closed_pipe_is_an_invalid_argument_and_ends_the_run_quietly(table, platform, file, quiet):
    with (
        patch("saltmarsh_tui.cli.streams.sys", SimpleNamespace(platform=platform, stdout=None, stderr=None)),
        patch("engine.game.Game.open", side_effect=OSError(errno.EINVAL, "Invalid argument", file)),
    ):
        result = CliRunner().invoke(main, ["show", str(table.path)])
    assert (result.exit_code, result.stderr == "") == (1, quiet)
