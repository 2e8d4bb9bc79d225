"""What an export may replace."""

import errno
import re
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from saltmarsh_tui.cli import main

FIRST_RELEASE = Path(__file__).parent / "first_release"


@pytest.fixture
def export(table):
    table("say Calm.; note Kraken.")
    return lambda *given: CliRunner().invoke(
        main, ["export", str(table.path), *map(str, given)], catch_exceptions=False
    )


@pytest.fixture(params=["log.md", "log.html"])
def out(request, tmp_path):
    return tmp_path / request.param


@pytest.mark.parametrize(("flags", "secrets"), [([], False), (["--players"], False), (["--secrets"], True)])
def test_secrets_go_in_only_when_asked_for(export, out, flags, secrets):
    said = export(out, *flags, "--title", "North").stdout
    assert ("secrets included" in said, "Kraken" in out.read_text("utf-8")) == (secrets, secrets)
    assert "log: North" in out.read_text("utf-8")


def test_both_halves_of_the_switch_are_refused(export, out):
    assert (export(out, "--players", "--secrets").exit_code, out.exists()) == (1, False)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("by_first_release", [False, True])
def test_an_earlier_export_is_replaced(export, out, by_first_release, line_end):
    export(out, "--title", "Old")
    earlier = FIRST_RELEASE / out.name if by_first_release else out
    out.write_bytes(earlier.read_bytes().replace(b"\n", line_end))
    assert export(out, "--title", "New").exit_code == 0
    assert "log: New" in out.read_text("utf-8")


@pytest.mark.parametrize(
    "work",
    [
        lambda log: b"# Captain's log: my own notes\n",
        lambda log: log + b"And then they all drowned.\n",
        lambda log: log.replace(b"Calm", b"A flat calm"),
    ],
)
def test_the_dms_own_work_is_replaced_only_by_force(export, out, work):
    export(out)
    out.write_bytes(own := work(log := out.read_bytes()))
    refused = export(out)
    assert (refused.exit_code, "--force" in refused.stderr, out.read_bytes()) == (1, True, own)
    assert (export(out, "--force").exit_code, out.read_bytes()) == (0, log)


def test_a_save_is_not_replaced_even_by_force(export, table, tmp_path):
    saved = table.path.read_bytes()
    (link := tmp_path / "link.html").symlink_to(table.path)
    (damaged := tmp_path / "damaged.md").write_bytes(saved[20:])
    for out in (table.path, link, damaged):
        assert "is a save" in export(out, "--force").stderr
    assert (table.path.read_bytes(), damaged.read_bytes()) == (saved, saved[20:])


def test_a_failed_write_leaves_what_was_there(export, out):
    export(out)
    before = {file: file.read_bytes() for file in out.parent.glob("*") if file.is_file()}
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
        for name in (out, out.with_stem("another")):
            assert "no space left" in export(name, "--secrets").stderr
    assert {file: file.read_bytes() for file in out.parent.glob("*") if file.is_file()} == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [("log.pdf", ".md or .html"), ("absent/log.md", "no such file|cannot find"), ("folder.md", "a folder")],
)
def test_a_bad_place_is_refused_with_its_cause(export, tmp_path, name, cause):
    (tmp_path / "folder.md").mkdir()
    assert re.search(cause, export(tmp_path / name).stderr)
