import pytest

from engine.errors import SaveError, SaveInUse
from engine.log.lines import body, joined, sealed
from engine.log.repair import repair
from engine.log.savefile import SaveFile
from tests.engine.log.small_save import FIVE, edit, entry, keep_lines, look, lose_backups, make, play, records


@pytest.fixture
def path(tmp_path, monkeypatch):
    return make(tmp_path, monkeypatch)


def repaired(path):
    """What repair says. Afterwards the save opens without a word, and a second repair finds nothing to do."""
    said = " ".join(repair(path))
    assert play(path, 0) == []
    assert "Nothing needed repair" in repair(path)[0]
    return said


def test_a_sound_save_is_left_alone(path):
    before = path.read_bytes()
    assert "Nothing needed repair" in repaired(path)
    assert path.read_bytes() == before
    assert list(path.parent.glob("*.jsonl")) == [path]


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda path: edit(path, b"sail 2", b"sail 9"), "line 3 from the backup"),
        (lambda path: edit(path, b'"seed":7', b'"seed":8'), "line 1 from the backup"),
        (lambda path: edit(path, b'"format":3', b'"format":4'), "line 1 from the backup"),
        (lambda path: keep_lines(path, 1, 3, 2, 2, 4, 5, 6), "lines 3 to 4"),
        (lambda path: keep_lines(path, 1, 2, 3, 4), "2 newer entries"),
        (lambda path: keep_lines(path, 1, 2, 3, b'{"id":3,"pa'), "cut short"),
        (lambda path: keep_lines(path, 1, 2, 3, b"\0" * 99 + b"\n"), "3 newer entries"),
        (lambda path: path.write_bytes(b"\0" * 500), "whole save"),
    ],
)
def test_the_backup_restores_the_save_and_the_damaged_file_is_kept(path, damage, expected):
    whole = path.read_bytes()
    damage(path)
    damaged = path.read_bytes()
    assert expected in repaired(path)
    assert path.read_bytes() == whole
    assert path.with_name("voyage.before-repair.jsonl").read_bytes() == damaged


def test_a_deleted_save_is_restored(path):
    path.unlink()
    assert "5 entries" in repaired(path)
    assert records(look(path)) == FIVE


def test_a_link_to_the_save_stays_a_link(path):
    (link := path.with_name("link.jsonl")).symlink_to(path)
    keep_lines(path, 1, 2)
    repaired(link)
    assert link.is_symlink()
    assert records(look(path)) == FIVE


def test_a_version_that_was_played_past_becomes_its_own_save(path):
    keep_lines(path, 1, 2, 3, 4)
    play(path, 1, "row")
    assert "2 entries that this one lacks" in repaired(path)
    assert records(look(path)) == [*FIVE[:3], entry(4, "row")]
    assert records(look(path.with_name("voyage.recovered.jsonl"))) == FIVE


def test_a_campaign_whose_file_was_emptied_and_begun_again_comes_back(path):
    path.write_bytes(b"")
    with SaveFile.open_or_create(path) as save:
        assert "saltmarsh repair" in save.warnings[0]
    repaired(path)
    assert records(look(path.with_name("voyage.recovered.jsonl"))) == FIVE


def test_two_versions_merged_into_one_file_are_parted(path):
    five = path.read_bytes()
    play(path, 1, "row")
    rowed = path.read_bytes()[len(five) :]
    path.write_bytes(five)
    play(path, 2)
    path.write_bytes(path.read_bytes() + rowed)
    lose_backups()
    assert "Took out line 9" in repaired(path)
    assert records(look(path)) == [*FIVE, entry(6), entry(7)]
    assert records(look(path.with_name("voyage.recovered.jsonl"))) == [*FIVE, entry(6, "row")]


def test_without_a_backup_what_was_built_on_the_damage_is_named(path):
    edit(path, b"sail 3", b"sail 9")
    lose_backups()
    said = repaired(path)
    for part in ("line 4", "Lost entry 3", "Could not keep entries 4 to 5", "Kept 2 entries", "stands at entry 2"):
        assert part in said
    assert (records(look(path)), look(path).seed) == (FIVE[:2], 7)


def test_damage_in_an_undone_entry_costs_only_that_entry(tmp_path, monkeypatch):
    undo = {"id": 3, "head": 1, "was": 2, "why": "undo"}
    later = [entry(4, parent=1), entry(5)]
    path = make(tmp_path, monkeypatch, [entry(1), entry(2), undo, *later])
    edit(path, b"sail 2", b"sail 9")
    lose_backups()
    assert "stands at entry 5" in repaired(path)
    stand_in = {"id": 2, "head": 1, "was": 1, "why": "branch"}
    assert records(look(path)) == [entry(1), stand_in, {**undo, "was": 1}, *later]


def test_half_a_correction_never_counts(tmp_path, monkeypatch):
    drafts = [entry(3, parent=0, draft=True), entry(4, draft=True)]
    path = make(tmp_path, monkeypatch, [*FIVE[:2], *drafts, {"id": 5, "head": 4, "was": 2, "why": "correct"}])
    edit(path, b"sail 4", b"sail 9")
    lose_backups()
    assert "stands at entry 2" in repaired(path)
    assert records(look(path)) == [*FIVE[:2], drafts[0]]


def test_a_lost_header_costs_no_entry(path):
    edit(path, b'"seed":7', b'"seed":?')
    lose_backups()
    assert "new campaign id and seed" in repaired(path)
    assert records(look(path)) == FIVE


def test_what_cannot_be_repaired_is_refused_untouched(path):
    newer = joined(sealed([body({"saltmarsh": "save", "format": 4, "campaign": "0" * 16, "seed": 1})]))
    for file, data, why in [(path, newer, "format 3"), (path.with_name("notes"), b"Dear diary\n", "no backup")]:
        file.write_bytes(data)
        with pytest.raises(SaveError, match=why):
            repair(file)
        assert file.read_bytes() == data
    with pytest.raises(SaveError, match=r"no such file|cannot find"):
        repair(path.with_name("missing"))


def test_a_save_in_play_is_not_repaired(path):
    with SaveFile.open(path, write=True), pytest.raises(SaveInUse):
        repair(path)


def test_a_deleted_save_is_missed_and_comes_back_beside_a_new_one(path):
    path.unlink()
    with pytest.raises(SaveError, match=r"has a backup.*saltmarsh repair"):
        look(path)
    with SaveFile.open_or_create(path) as save:
        [warning] = save.warnings
        save.append([entry(1, "row")])
    assert "5 entries of another campaign" in warning
    repaired(path)
    assert records(look(path)) == [entry(1, "row")]
    assert records(look(path.with_name("voyage.recovered.jsonl"))) == FIVE


@pytest.mark.parametrize("known_there", [False, True])
def test_a_save_renamed_and_then_overwritten_by_an_old_copy_gets_its_entries_back(path, known_there):
    old, renamed = path.read_bytes(), path.with_name("renamed.jsonl")
    if known_there:
        renamed.write_bytes(old)
        play(renamed, 0)
    play(path, 2)
    path.replace(renamed)
    assert look(renamed).warnings == []
    renamed.write_bytes(old)
    for [warning] in (look(renamed).warnings, play(renamed, 0), play(renamed, 0)):
        assert "2 entries newer" in warning
    repaired(renamed)
    assert records(look(renamed)) == [*FIVE, entry(6), entry(7)]


def test_what_a_renamed_save_was_played_past_becomes_its_own_save(path):
    keep_lines(renamed := path.rename(path.with_name("renamed.jsonl")), 1, 2, 3, 4)
    play(renamed, 1, "row")
    assert look(renamed).warnings == []
    repaired(renamed)
    assert records(look(path.with_name("renamed.recovered.jsonl"))) == FIVE


def test_a_copy_is_not_moved_on_by_play_in_the_original(path):
    (copy := path.with_name("copy.jsonl")).write_bytes(path.read_bytes())
    play(path, 2)
    assert look(copy).warnings == []
    assert "Nothing needed repair" in repaired(copy)
