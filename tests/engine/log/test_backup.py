"""Damaged saves, with a backup and without."""

import pytest

from engine.errors import SaveError
from engine.log.backup import backups_of
from engine.log.savefile import SaveFile
from tests.engine.log.small_save import FIVE, edit, entry, keep_lines, look, lose_backups, make, play, records


@pytest.fixture
def path(tmp_path, monkeypatch):
    return make(tmp_path, monkeypatch)


def test_the_backup_is_the_same_save(path):
    play(path, 2)
    assert [file.read_bytes() for file in backups_of(path)] == [path.read_bytes()]


@pytest.mark.parametrize("backed_up", [True, False])
def test_the_last_line_cut_at_every_byte(path, backed_up):
    whole, [backup] = path.read_bytes(), backups_of(path)
    start = whole.rindex(b'{"id":5')
    for cut in range(start + 1, len(whole) - 1):
        path.write_bytes(whole[:cut])
        backup.write_bytes(whole if backed_up else whole[:start])
        [warning] = play(path, 1, "row")
        assert "cut short" in warning
        lose_backups()
        assert records(look(path)) == ([*FIVE, entry(6, "row")] if backed_up else [*FIVE[:4], entry(5, "row")])
        assert play(path, 0) == []


def flips(data):
    for at in range(len(data)):
        for bit in range(8):
            yield data[:at].count(b"\n") + 1, data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


@pytest.mark.parametrize("backed_up", [True, False])
def test_every_flipped_bit_is_filled_in_or_named(path, backed_up):
    keep_lines(path, 1, 2, 3)
    keep_lines(backups_of(path)[0], 1, 2, 3)
    if not backed_up:
        lose_backups()
    whole = path.read_bytes()
    for number, data in flips(whole):
        if data.split() == whole.split() and data[:-1] == whole[:-1]:  # the last line end became another blank
            continue
        with path.open("r+b") as file:  # emptying a file to write it again makes ext4 wait for the disk
            file.write(data)
        try:
            save = look(path)
        except SaveError as error:
            said = str(error)
            assert "Upgrade" in said or (not backed_up and "saltmarsh repair" in said)
        else:
            [said] = save.warnings
            assert records(save) == FIVE[:2]
        assert f"line {number}" in said or f"lines {number} " in said or "Upgrade" in said


@pytest.mark.parametrize(
    ("lines", "named"),
    [((1, 2, 4, 5, 6), "line 3"), ((2, 3, 4, 5, 6), "line 1"), ((1, b"\n", b"x\n", b"y\n", 5, 6), "lines 3 to 4")],
)
def test_missing_lines_are_filled_in_or_named(path, lines, named):
    keep_lines(path, *lines)
    [warning] = play(path, 1)
    assert f"{named}, which was filled in" in warning
    assert (records(look(path)), look(path).seed) == ([*FIVE, entry(6)], 7)
    lose_backups()
    with pytest.raises(SaveError, match=f"{named}.*saltmarsh repair"):
        look(path)


@pytest.mark.parametrize(
    ("lines", "named"),
    [((1, 2, 3, 3, 4, 5, 6), 4), ((1, 2, 4, 3, 5, 6), 4), ((1, 2, 3, 4, 6, 5), 6), ((1, b"hi\n", 2, 3, 4, 5, 6), 2)],
)
def test_repeated_swapped_and_foreign_lines_are_named(path, lines, named):
    keep_lines(path, *lines)
    lose_backups()
    [warning] = play(path, 1)
    assert f"out of place at line {named}" in warning
    assert records(look(path)) == [*FIVE, entry(6)]


def test_a_moved_save_still_finds_its_backup(path):
    edit(path, b"sail 2", b"sail 9")
    assert records(look(path.rename(path.with_name("moved.jsonl")))) == FIVE


@pytest.mark.parametrize("damage", [lambda data: data.replace(b"row 6", b"raw 6"), lambda data: data[:-30]])
def test_a_line_from_another_version_is_never_filled_in(path, damage):
    five = path.read_bytes()
    play(path, 1, "row")
    rowed = path.read_bytes()
    lose_backups()
    path.write_bytes(five)
    play(path, 1)
    path.write_bytes(damage(rowed))
    try:
        assert records(look(path)) == FIVE
    except SaveError as error:
        assert "line 7" in str(error)


def test_newer_entries_in_the_backup_are_mentioned_but_not_taken(path):
    keep_lines(path, 1, 2, 3, 4)
    for _ in range(2):
        [warning] = play(path, 0)
        assert "2 entries newer" in warning
        assert "saltmarsh repair" in warning
    assert records(look(path)) == FIVE[:3]


def test_playing_on_from_an_old_copy_keeps_both_versions(path):
    first = path.read_bytes()
    keep_lines(path, 1, 2, 3, 4)
    play(path, 1, "row")
    assert {file.read_bytes() for file in backups_of(path)} == {first, path.read_bytes()}
    assert look(path).warnings == []


def test_a_damaged_backup_is_renewed(path):
    edit(backups_of(path)[0], b"sail 2", b"sail 9")
    assert play(path, 0) == []
    assert [file.read_bytes() for file in backups_of(path)] == [path.read_bytes()]


def test_a_data_folder_that_cannot_be_written_warns_once_and_catches_up(path, monkeypatch):
    (blocked := path.with_name("blocked")).touch()
    monkeypatch.setenv("SALTMARSH_HOME", str(blocked))
    with SaveFile.open(path, write=True) as save, SaveFile.open(path, write=True) as second:
        save.append([entry(6)])
        unlocked, no_backup = save.warnings
        assert "could not be locked" in unlocked
        assert "could not be written" in no_backup
        with pytest.raises(SaveError, match="Another program"):
            second.append([entry(6, "row")])
        blocked.unlink()
        save.append([entry(7)])
    assert [file.read_bytes() for file in backups_of(path)] == [path.read_bytes()]
