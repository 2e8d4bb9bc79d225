import pytest

from engine.log.backup import backups_of
from engine.log.housekeeping import discard_if_unplayed
from engine.log.savefile import SaveFile, copy_save
from tests.engine.log.small_save import files_under, keep_lines, make, play


@pytest.fixture
def path(tmp_path, monkeypatch):
    return make(tmp_path, monkeypatch)


@pytest.fixture
def copy(path):
    copy_save(path.read_bytes(), copy := path.with_name("copy.jsonl"))
    return copy


def test_an_unplayed_copy_goes_without_a_trace(path, copy):
    before = files_under(path.parent)
    play(copy, 0)
    discard_if_unplayed(copy, path.read_bytes())
    assert set(before) - set(files_under(path.parent)) == {copy}
    assert set(files_under(path.parent)) < set(before)


@pytest.mark.parametrize("only_in_the_backup", [False, True])
def test_a_played_copy_stays(path, copy, only_in_the_backup):
    play(copy, 1)
    if only_in_the_backup:
        keep_lines(copy, 1, 2, 3, 4, 5, 6)
    before = files_under(path.parent)
    discard_if_unplayed(copy, path.read_bytes())
    assert files_under(path.parent) == before


def test_an_open_copy_stays(path, copy):
    with SaveFile.open(copy, write=True):
        discard_if_unplayed(copy, path.read_bytes())
    assert copy.exists()


def test_the_backup_of_an_earlier_campaign_under_the_same_name_stays(path):
    [earlier] = backups_of(path)
    path.unlink()
    SaveFile.create(path).close()
    discard_if_unplayed(path)
    assert (path.exists(), backups_of(path)) == (False, [earlier])


def test_only_locks_that_are_held_stay(path, copy, home):
    with SaveFile.open(path, write=True):
        [held] = home.glob("locks/*.lock")
        (home / "locks" / "left-by-a-crash.lock").touch()
        play(copy, 1)
        assert list(home.glob("locks/*.lock")) == [held]
    assert list(home.glob("locks/*.lock")) == []


def test_playing_a_save_clears_the_drafts_of_a_killed_game(path, home):
    drafts = [folder / ".7fffffff0a1b.part" for folder in (path.parent, home, home / "backups")]
    for draft in drafts:
        draft.touch()
    play(path, 0)
    assert not any(draft.exists() for draft in drafts)
