import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.errors import SaveError, SaveInUse
from engine.log import disk
from engine.log.lines import body, joined, sealed
from engine.log.savefile import SaveFile, copy_save
from tests.engine.log.small_save import FIVE, edit, entry, files_under, look, lose_backups, make, play, records


@pytest.fixture
def path(tmp_path, monkeypatch):
    return make(tmp_path, monkeypatch)


def python(script, path):
    start = "import sys, pathlib; from engine.log.savefile import *; path = pathlib.Path(sys.argv[1])\n"
    return [sys.executable, "-P", "-c", start + script, str(path)]


def test_what_is_written_is_read_back(path):
    save = look(path)
    assert (records(save), save.seed, save.warnings) == (FIVE, 7, [])


def test_any_text_is_stored_as_ascii(path):
    odd = entry(6, 'Ægir 🐙 \ud800 \u2028\n\r\0 ,"prev":"00000000","crc":"00000000"}')
    with SaveFile.open(path, write=True) as save:
        save.append([odd])
    assert path.read_bytes().isascii()
    assert records(look(path)) == [*FIVE, odd]


def test_a_record_out_of_turn_is_not_written(path):
    with SaveFile.open(path, write=True) as save, pytest.raises(ValueError, match="id 7"):
        save.append([entry(6), entry(8)])
    assert records(look(path)) == FIVE


def test_create_and_copy_never_overwrite(path):
    for attempt in (lambda: SaveFile.create(path), lambda: copy_save(path, path)):
        with pytest.raises(SaveError, match="already exists"):
            attempt()
    assert play(path, 1) == []


def test_open_or_create_begins_only_a_missing_or_empty_file(path):
    (empty := path.with_name("empty.jsonl")).touch()
    for file, expected in [(path, (5, 7)), (empty, (0, 9)), (path.parent / "new" / "new.jsonl", (0, 9))]:
        with SaveFile.open_or_create(file, seed=9) as save:
            assert (len(save.lines), save.seed, save.warnings) == (*expected, [])


@pytest.mark.parametrize("source", [Path, Path.read_bytes])
def test_a_copy_is_a_new_campaign_with_the_same_records(path, source):
    copy_save(source(path), path.with_name("copy.jsonl"))
    copy, original = look(path.with_name("copy.jsonl")), look(path)
    assert records(copy) == FIVE
    assert copy.campaign != original.campaign
    assert copy.seed != original.seed


@pytest.mark.parametrize("write", [False, True])
def test_what_is_no_save_is_refused_untouched(path, write):
    (notes := path.with_name("notes.txt")).write_text("Dear diary")
    with (huge := path.with_name("huge.jsonl")).open("wb") as file:
        file.truncate(200_000_001)
    refusals = {notes: "not a Saltmarsh save", path.parent: "folder", path.with_name("x"): "no file", huge: "200 mega"}
    for file, why in refusals.items():
        with pytest.raises(SaveError, match=why):
            SaveFile.open(file, write=write)
    assert notes.read_text("utf-8") == "Dear diary"


@pytest.mark.parametrize(
    "newer",
    [
        lambda data: data.replace(b'"format":3', b'"format":4'),
        lambda data: joined(sealed([body({"saltmarsh": "save", "format": 4, "campaign": "0" * 16, "seed": 1})])),
        lambda data: b'{"saltmarsh":"save","format":4}\nanything',
    ],
)
def test_a_newer_format_is_refused_untouched(path, newer):
    path.write_bytes(data := newer(path.read_bytes()))
    with pytest.raises(SaveError, match=r"format 3.*Upgrade"):
        SaveFile.open_or_create(path)
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: b"\n" + data.replace(b"\n", b"\n \n\n") + b"  ",
        bytes.strip,
    ],
)
def test_line_ends_a_bom_and_blank_lines_make_no_difference(path, change):
    path.write_bytes(change(path.read_bytes()))
    lose_backups()
    assert play(path, 1) == []
    assert (records(look(path)), look(path).warnings) == ([*FIVE, entry(6)], [])


def test_a_reader_writes_nothing(path):
    lose_backups()
    path.write_bytes(path.read_bytes()[:-5])
    before = files_under(path.parent)
    reader = look(path)
    reader.refresh()
    with pytest.raises(SaveError, match="reading only"):
        reader.append([entry(5)])
    assert files_under(path.parent) == before


def test_an_entry_is_written_then_synced_then_acknowledged(path, monkeypatch):
    seen, write = [], os.write
    with SaveFile.open(path, write=True) as save:

        def fsync(descriptor):
            if os.fstat(descriptor).st_ino == path.stat().st_ino:
                seen.append((path.read_bytes().count(b"\n") - 1, len(save.lines)))

        monkeypatch.setattr(os, "fsync", fsync)
        monkeypatch.setattr(os, "write", lambda descriptor, data: write(descriptor, data[:7]))
        save.append([entry(6), entry(7)])
    assert seen == [(7, 5)]
    assert records(look(path)) == [*FIVE, entry(6), entry(7)]


def test_an_append_reads_no_whole_file(path, monkeypatch):
    with SaveFile.open(path, write=True) as save:
        monkeypatch.delattr(disk, "read")
        monkeypatch.delattr("engine.log.backup.write_whole")
        save.append([entry(6)])
        save.append([entry(7)])
    assert (len(save.lines), save.warnings) == (7, [])


def test_a_failed_sync_is_rolled_back(path, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    with SaveFile.open(path, write=True) as save:
        with monkeypatch.context() as patch, pytest.raises(SaveError, match="no space left"):
            patch.setattr(os, "fsync", fsync)
            save.append([entry(6)])
        assert (path.read_bytes(), len(save.lines)) == (before, 5)
        save.append([entry(6, "row")])
    assert records(look(path)) == [*FIVE, entry(6, "row")]


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_full_disk_takes_none_of_a_batch_and_a_retry_works(path):
    script = """
from resource import *
save, before, (_, most) = SaveFile.open(path, write=True), path.read_bytes(), getrlimit(RLIMIT_FSIZE)
batch = [{"id": 6, "parent": 5}, {"id": 7, "parent": 6}]
for room in range(200):
    setrlimit(RLIMIT_FSIZE, (len(before) + room, most))
    try:
        save.append(batch)
        print("written")
        break
    except SaveError:
        assert path.read_bytes() == before and len(save.lines) == 5
        print("refused")
"""
    said = subprocess.run(python(script, path), capture_output=True, text=True, check=True).stdout.split()
    assert said == ["refused"] * 110 + ["written"]  # each of the two lines is 55 bytes
    assert len(look(path).lines) == 7


def test_a_read_only_file_is_refused_and_a_retry_works(path):
    with SaveFile.open(path, write=True) as save:
        path.chmod(0o444)
        with pytest.raises(SaveError, match="read-only"):
            save.append([entry(6)])
        path.chmod(0o644)
        save.append([entry(6)])
    assert records(look(path)) == [*FIVE, entry(6)]


def test_a_save_never_grows_too_large_to_open(path, monkeypatch):
    monkeypatch.setattr(disk, "SIZE_LIMIT", path.stat().st_size + 10)
    with pytest.raises(SaveError, match="at most"):
        play(path, 1)
    assert records(look(path)) == FIVE


def test_one_lock_however_the_save_is_reached(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    Path("link.jsonl").symlink_to(path)
    with SaveFile.open(path, write=True):
        for other in (path, Path(path.name), Path("link.jsonl"), Path("home/..") / path.name):
            with pytest.raises(SaveInUse):
                SaveFile.open(other, write=True)
        assert records(look(path)) == FIVE
    assert play(path, 1) == []


def test_a_crash_leaves_no_lock(path):
    script = "save = SaveFile.open(path, write=True); save.append([{'id': 6}]); print(flush=True); input()"
    with subprocess.Popen(python(script, path), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        with pytest.raises(SaveInUse):
            SaveFile.open(path, write=True)
        writer.kill()
    assert play(path, 1) == []
    assert len(look(path).lines) == 7


@pytest.mark.parametrize("keep", [0, 40, 200, -1, None])
@pytest.mark.parametrize("new_file", [False, True])
def test_an_older_copy_under_a_live_writer_is_brought_up_to_date(path, keep, new_file):
    old = path.read_bytes()[:keep]
    with SaveFile.open(path, write=True) as save:
        save.append([entry(6), entry(7)])
        if new_file:
            path.unlink()
        path.write_bytes(old)
        save.append([entry(8)])
        assert "older copy" in save.warnings[0]
    lose_backups()
    assert records(look(path)) == [entry(id) for id in range(1, 9)]


def test_a_save_deleted_under_a_live_writer_comes_back(path):
    with SaveFile.open(path, write=True) as save:
        path.unlink()
        save.append([entry(6)])
    assert records(look(path)) == [*FIVE, entry(6)]


@pytest.mark.parametrize(("text", "count"), [("SAIL", 1), ("sail", 2)])
def test_another_version_under_a_live_writer_is_left_alone(path, text, count):
    (other := path.with_name("other.jsonl")).write_bytes(path.read_bytes())
    play(other, count, text)
    with SaveFile.open(path, write=True) as save:
        save.append([entry(6)])
        path.write_bytes(other.read_bytes())
        with pytest.raises(SaveError, match="Another program"):
            save.append([entry(7, "row")])
    assert path.read_bytes() == other.read_bytes()


def test_a_watcher_follows_a_line_as_it_is_written(path):
    old, watcher = path.read_bytes(), look(path)
    lines = watcher.lines
    assert not watcher.refresh()
    play(path, 2)
    changes = []
    for byte in path.read_bytes()[len(old) :]:
        path.write_bytes(old := old + bytes([byte]))
        if watcher.refresh():
            changes.append(len(lines))
    assert (changes, watcher.warnings) == ([6, 7], [])
    assert watcher.lines is lines


def test_a_watcher_reads_a_replaced_file_anew(path):
    old = path.read_bytes()
    play(path, 1)
    watcher = look(path)
    path.write_bytes(old)
    play(path, 2, "row")
    assert watcher.refresh()
    assert records(watcher) == [*FIVE, entry(6, "row"), entry(7, "row")]


def test_a_watcher_keeps_its_lines_when_the_file_goes_bad(path):
    watcher = look(path)
    lose_backups()
    edit(path, b"sail 2", b"sailed 2")
    with pytest.raises(SaveError, match="line 3"):
        watcher.refresh()
    assert records(watcher) == FIVE
