import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from engine.errors import SaveError
from engine.folders import file_stem
from engine.writing import write_whole

PAUSED_IN_MID_WRITE = """
import os, pathlib, sys
from engine.writing import write_whole
os.fsync = lambda _: (print(flush=True), input())
write_whole(pathlib.Path(sys.argv[1]), b"new", replace=True)
"""


def test_a_draft_is_cleared_up_once_its_writer_is_dead(tmp_path):
    (path := tmp_path / "log.md").write_bytes(b"old")
    (theirs := tmp_path / ".film.part").touch()
    command = [sys.executable, "-c", PAUSED_IN_MID_WRITE, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        write_whole(other := tmp_path / "other", b"")
        assert len(list(tmp_path.glob(".*.part"))) == 2
        writer.kill()
    write_whole(other, b"", replace=True)
    assert (set(tmp_path.iterdir()), path.read_bytes()) == ({path, theirs, other}, b"old")


@pytest.fixture
def full_syncs(monkeypatch):
    """As on macOS. Each F_FULLFSYNC takes its result from the list: an error number, or 0."""
    results = []

    def control(descriptor, command):
        assert command == 51
        if results and (error := results.pop(0)):
            raise OSError(error, os.strerror(error))

    monkeypatch.setattr("engine.writing.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=control))
    return results


def test_on_macos_an_entry_counts_only_once_it_is_past_the_drives_cache(table, full_syncs):
    full_syncs.append(errno.EIO)
    with pytest.raises(SaveError, match="input/output error"):
        table("note Lost.")
    full_syncs.append(errno.ENOTSUP)
    table("note On a network disk.")
    assert (table.state["entry"], full_syncs) == (1, [])


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Con", "con-1"),
        ("AUX ", "aux-1"),
        ("Nul.", "nul-1"),
        ("COM¹", "com¹-1"),
        ("Conch", "conch"),
        ("a/b:c", "a-b-c"),
    ],
)
def test_a_name_becomes_one_that_windows_allows(name, stem):
    assert file_stem(name) == stem
