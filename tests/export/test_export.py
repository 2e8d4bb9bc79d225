import json
import re
from html.parser import HTMLParser
from importlib.resources import files

import pytest
from markdown_it import MarkdownIt

from engine.log.history import History
from engine.work import finish
from saltmarsh_tui.export import write_log
from tests.table import Table

both_formats = pytest.mark.parametrize("suffix", [".md", ".html"])


class Page(HTMLParser):
    """What a reader is shown."""

    def __init__(self, source, suffix):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(MarkdownIt("js-default", {"html": True}).render(source) if suffix == ".md" else source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        if self.lasttag != "style":
            self.text += data


def exported(table, suffix=".md", *, players=False, title="Log"):
    finish(write_log(table.game.history, out := table.path.with_suffix(suffix), title=title, players=players))
    return out.read_text(encoding="utf-8")


def as_json(text):
    return json.dumps(text)[1:-1].encode()


def play_sample(table, name):
    for line in files("saves").joinpath(f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            table.submit(line)


def test_it_is_ordered_by_leg_day_fight_and_round(table):
    table("ship add Petrel brig; crew add Kit; role Kit lookout; role hands lookout night; voyage 4")
    table("leg start; leg end; leg start; fight start Kit=20 Petrel=10; say Sail ho!; next; next; say Gone.; fight end")
    table("leg end; yes")
    log = exported(table)
    assert re.findall("^#.*", log, re.MULTILINE) == [
        "# Captain's log: Log",
        "## Ship's company",
        "### Petrel",
        "## Day 1 · Setting out",
        "## Day 1 · Leg 1 of 2",
        "### Day 3",
        "## Day 3 · Leg 2 of 2",
        "## Day 3 · A fight: Petrel",
        "### Round 1",
        "### Round 2",
        "## Day 5 · After the fight",
        "## Day 5 · The voyage's end",
        "## How things stand",
        "### Petrel",
    ]
    assert "- Kit, lookout" in log


def test_a_roll_keeps_its_total_and_loses_its_working(table):
    table("ship add Petrel brig; crew add Kit; role Kit quartermaster; voyage 2; leg start; weather light")
    table("goto navigation-day; 17")
    assert "Kit navigates by day: on course (17 against DC 16)." in exported(table)
    assert "Kit navigates by day." in exported(table, players=True)


def test_a_shot_is_told_once(table):
    table("ship add Petrel brig; ship add Widow brig enemy; fire Petrel.cannon1 Widow; =18; 40")
    log = exported(table)
    assert log.count("cannon1") == 1
    assert "a hit (18 against AC 15). It deals 40 damage. Widow's hull goes from 300 to 260." in log


@pytest.mark.parametrize("sample", ["battle", "voyage"])
def test_the_samples_read_without_table_talk(table, sample):
    play_sample(table, sample)
    talk = r"'s turn|joins the crew|Skipped|\(called|amend|On to |`|Obstacle: none|spare\b(?<!to spare)| on \d+d\d|\d →"
    assert not re.findall(talk, exported(table))


def test_what_was_undone_or_struck_is_not_told(table):
    table("say First.; say Undone.; undo; say Struck.; say Last.; strike 2")
    assert re.findall("^> (.*)", exported(table), re.MULTILINE) == ["First.", "Last."]


@both_formats
def test_secrets_change_no_byte_of_the_players_log(tmp_path, suffix):
    def logs(name, secrets, hull, navigation):
        with Table(tmp_path / f"{name}.jsonl") as table:
            table("ship add Petrel brig; role hands lookout night; ship add Widow brig enemy; voyage 9; leg start")
            table(*secrets, f"set Widow.hull.max {hull}; damage Widow 50; damage Petrel 40", *secrets)
            table(f"goto navigation-day; dc {navigation}; =12; leg end", *secrets)
            return exported(table, suffix, players=True), exported(table, suffix)

    quiet, sly = logs("a", [], 300, 10), logs("b", ["note The cook is a spy.", "roll 1d20"], 417, 25)
    assert quiet[0] == sly[0]
    for secret in ("spy", "417", "is lost", "DC 25"):
        assert secret in sly[1]
        assert secret not in sly[0]


@both_formats
@pytest.mark.parametrize(
    "text",
    [
        *("<script>alert(1)</script>", "[x](y) ![x](y)", "*a* _b_ `c` ~~d~~", "a | b #", "# Ægir 海", "1. one"),
        *("- dash", "---", "&amp; \\* <b>", "> <http://x.example>"),
    ],
)
def test_names_and_notes_stay_text(tmp_path, suffix, text):
    def page(name, words):
        with Table(tmp_path / f"{name}.jsonl") as table:
            for line in ("ship add Petrel brig", "crew add Kit", "voyage 2", f"say {words}", f"note {words}"):
                table.submit(line)
            history = table.game.history
            for index, line in enumerate(history.lines):  # names as an import or a later version might bring them
                history.lines[index] = line.replace(b"Petrel", as_json(words)).replace(b"Kit", as_json(words))
            history = History(history.lines, table.game.save.header)
            finish(write_log(history, out := tmp_path / f"{name}{suffix}", title=words, players=False))
            return Page(out.read_text(encoding="utf-8"), suffix)

    plain, odd = page("plain", "Zzz"), page("odd", text)
    assert odd.tags == plain.tags
    assert odd.text == plain.text.replace("Zzz", text)


def test_the_page_stands_alone_and_has_its_charts(table):
    table("ship add Gannet skyship; say Off we go.; damage Gannet 100; say Ouch.")
    source = exported(table, ".html")
    assert not re.search(r"<script|<link|src=|url\(|@import|https?:|href=\"[^#]", source)
    assert re.findall(r'aria-label="(.+?) through', source) == ["Hull", "Flooding", "Flight time"]
    assert 'd="M0 0H0V0H300V50H600"' in source  # half her hull, at the second of three entries told


@both_formats
def test_an_empty_campaign(table, suffix):
    assert "The log closes on Day 1" in exported(table, suffix)
