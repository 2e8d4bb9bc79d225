import json
import re
from html.parser import HTMLParser
from importlib.resources import files
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import pytest
from markdown_it import MarkdownIt

from engine.dice import Cup
from engine.game import Game
from engine.log.history import History
from engine.work import finish
from saltmarsh_tui.export.log import write_log
from saltmarsh_tui.export.prose import unnumbered
from tests.table import Table

FORMAT_1 = Path(__file__).parents[1] / "saves/format1"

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


def headings(log, level="##"):
    return re.findall(f"^{level} (.*)", log, re.MULTILINE)[1:-1]


def test_it_is_ordered_by_leg_day_fight_and_round(table):
    table("ship add Petrel brig; crew add Kit; role Kit lookout; role hands lookout night; voyage 4")
    table("leg start; leg end; leg start; ship add Widow brig enemy; fight start Kit=20 Petrel=10 Widow=5")
    table("say Sail ho!; next; next; next; say Gone.; fight end; leg end; yes")
    log = exported(table)
    assert headings(log) == [
        "Setting out",
        "Clear skies",
        "First sight of Widow",
        "The fight with Widow",
        "After the fight",
        "Landfall",
    ]
    assert "**Leg 1 of 2 · Days 1–3.** 2 days of clear skies." in log
    assert "Petrel against Widow, for 2 rounds." in log
    assert re.search(r"(?s)### Round 1\n\n> Sail ho!.*### Round 2.*> Gone.", log)
    assert "- Kit, lookout" in log


@pytest.mark.parametrize(
    ("happening", "title", "summary"),
    [
        ("weather heavy storm", "A storm", "A storm blows up."),
        ("weather light", "The last leg", "2 days of haze."),
        ("collide hard; 2", "A hard strike", "Petrel suffers a hard strike. It costs Petrel 400 gp in repairs."),
        ("weather light squall; mishap leak", "A squall and the leak", "Petrel has a mishap: leak."),
        ("pilot channel; =20", "Running a narrow channel in a storm", "Petrel's crew brings her through"),
    ],
)
def test_a_leg_is_named_and_summed_up_by_what_happened(table, happening, title, summary):
    table("ship add Petrel brig; role hands lookout night; voyage 2; leg start", happening, "leg end; yes")
    log = exported(table, players=True)
    assert headings(log) == ["Setting out", title, "Landfall"]
    assert summary in log.partition(f"## {title}\n")[2].partition("###")[0]


def test_a_fight_is_summed_up_from_what_each_reader_knows(table):
    table("ship add Petrel brig; ship add Widow brig enemy; fight start Petrel=20 Widow=10")
    table("volley Widow; =18; 40; =3; =19; 50; next; fire cannon1 Petrel; =20; 30")
    both = "The party lands 2 of 3 attacks, and the enemy lands 1 of 1 attack.", "It costs Petrel 30 hit points"
    dm, players = exported(table), exported(table, players=True)
    for said in (
        *both,
        "Widow takes 2 holes.",
        "It costs Widow 90 hit points",
        "The second shot misses (3 against AC 15).",
    ):
        assert said in dm
    for said in (*both, "Widow is holed.", "The third shot hits (19). Widow takes 50 damage to her hull. "):
        assert said in players
    assert "hits (18 against AC 15). Widow takes 40 damage to her hull, leaving 260 hit points." in dm
    assert "260" not in players


def test_a_roll_keeps_its_total_and_loses_its_working(table):
    table("ship add Petrel brig; crew add Kit; role Kit quartermaster; voyage 2; leg start; weather light")
    table("goto navigation-day; 17")
    assert "Kit navigates by day (17 against DC 16): on course." in exported(table)
    assert "Kit navigates by day." in exported(table, players=True)
    assert 'secret"' not in exported(table, ".html", players=True)


def test_a_name_is_never_read_as_part_of_a_sentence(table):
    table('ship add Petrel brig; crew add "Bo, Shanty King" hp=20; crew add "d\'Arc: 3 → 4"; role Bo bard; voyage 2')
    table("damage Bo 3; damage d'Arc 2; leg start; 18")
    log = exported(table)
    assert "Bo, Shanty King takes 3 damage, leaving 17 hit points. d'Arc: 3 → 4 takes 2 damage." in log
    assert "Bo, Shanty King strikes up a Shanty (18 against DC 12): crew checks +3." in log


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize("sample", ["battle", "voyage"])
def test_the_samples_read_without_table_talk_or_a_name_twice(table, sample, players):
    play_sample(table, sample)
    log = exported(table, players=players)
    assert not re.findall(r"'s turn|joins the crew|Skipped|\(called|amend|On to |`|Obstacle: none|None", log)
    assert len(set(headings(log))) == len(headings(log))


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize(
    ("sample", "chapter"),
    [("voyage", "A storm"), ("battle", "A fight begins: Petrel and Widow"), ("demo", "Setting out")],
)
def test_a_save_of_format_1_is_printed_as_stored(tmp_path, sample, chapter, players):
    history = Game.open(FORMAT_1 / f"{sample}.jsonl", write=False).history
    finish(write_log(history, out := tmp_path / "log.md", title="Old", players=players))
    log = out.read_text(encoding="utf-8")
    reports = [report for position in range(1, len(history) + 1) for report in history.entry(position).reports]
    told = [each.public if players else each.text for each in reports if each.kind in ("roll", "harm", "leg", "fight")]
    assert [text for text in told if unnumbered(text) not in log] == []
    assert chapter in headings(log)


def test_what_was_undone_or_struck_is_not_told(table):
    table("say First.; say Undone.; undo; say Struck.; say Last.; strike 2")
    assert re.findall("^> (.*)", exported(table), re.MULTILINE) == ["First.", "Last."]


SECRETS = {  # what the DM does before the leg, in it, and in a fight; and a word that it puts in the DM's copy
    "note": ("note A spy.", "note A spy.", "note A spy.", "spy"),
    "roll": ("roll 1d20", "group 6 +0 15", "roll 1d20", "succeed"),
    "navigation": ("", "dc 25", "", "the way lost"),
    "foe": ("ship add Ambush galley enemy hidden", "monster Kraken hidden; set Ambush.hands 9", "", "Ambush"),
    "enemy's figures": ("", "set Widow.hull.max 417; set Widow.hands 9", "set Widow.flood-max 30", "417"),
    "ruling": ("set voyage.surroundings rich", "set voyage.days 15", "note rich", "rich"),
}


@both_formats
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_no_byte_of_the_players_log(tmp_path, suffix, secret):
    def logs(name, before="", during="", fighting=""):
        with Table(tmp_path / f"{name}.jsonl") as table:
            table("ship add Petrel brig; role hands lookout night; ship add Widow brig enemy; voyage 9", before)
            table("leg start; weather clear squall; damage Petrel 40; goto navigation-day", during, "=15")
            table("fight start Petrel=20 Widow=10", fighting, "damage Widow 50; next; damage Petrel 20; fight end")
            table("leg end")
            return exported(table, suffix, players=True), exported(table, suffix)

    *doings, word = SECRETS[secret]
    quiet, sly = logs("a"), logs("b", *doings)
    assert quiet[0] == sly[0]
    assert (word in quiet[1].lower(), word.lower() in sly[1].lower()) == (False, True)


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


def test_the_page_stands_alone(table):
    play_sample(table, "battle")
    assert not re.search(r"<script|<link|src=|url\(|@import|https?:|href=\"[^#]", exported(table, ".html"))


def charts(table):
    """By its label: each chart's scale, its ticks, and its first line."""
    found = {}
    for chart in re.findall("<figure>.*?</figure>", exported(table, ".html")):
        scale, ticks = (re.search(f'class="{part}">(.*?)</div>', chart)[1] for part in ("scale", "axis"))
        line = re.search('class="line ship0" d="M(.*?)"', chart)[1]
        found[re.search('aria-label="(.*?)"', chart)[1]] = [
            *(re.findall(">([^<]+)", each) for each in (scale, ticks)),
            line,
        ]
    return found


def test_a_voyage_is_charted_by_the_day(table):
    table("ship add Gannet skyship; role hands lookout night; role hands pilot night; voyage 4; leg start; leg end")
    table("damage Gannet 100; leg start; leg end")
    days = ["Day 1", "Day 2", "Day 3", "Day 4"]
    assert charts(table) == {  # the plot is 1000 by 100, with 0 at the top; she flies 6 of her 72 hours a day
        "Hull in hit points, by day": [["200", "150", "100", "50", "0"], days, "0,0 500,0 500,50 1000,50"],
        "Flight time in hours, by day": [["80", "60", "40", "20", "0"], days, "0,10 500,25 1000,40"],
    }


def test_a_fight_is_charted_by_the_round(table):
    table("ship add Petrel brig; fight start Petrel=10; next; damage Petrel 150; fight end")
    [(label, (scale, ticks, line))] = charts(table).items()
    assert (label, scale, ticks) == ("Hull in hit points, by round", ["300", "200", "100", "0"], ["Round 1", "Round 2"])
    first_hurt = next(point for point in line.split() if point.endswith(",50"))
    assert 500 < int(first_hurt.partition(",")[0]) < 1000


@both_formats
def test_an_export_shows_its_progress_and_can_be_given_up(table, suffix):
    play_sample(table, "voyage")
    out = table.path.with_suffix(suffix)
    shares = list(write_log(table.game.history, out, title="Log", players=True))
    assert (shares == sorted(shares), 0 <= shares[0] < 0.1, 0.9 < shares[-1] <= 1) == (True, True, True)
    out.unlink()
    work = write_log(table.game.history, out, title="Log", players=True)
    assert list(islice(work, len(shares))) == shares
    work.close()
    assert not out.exists()


@both_formats
def test_an_empty_campaign(table, suffix):
    assert "The log closes on Day 1" in exported(table, suffix)


def test_a_foes_second_attack_is_not_told_in_the_same_words(table):
    table("ship add Petrel brig; crew add Kit; foe sahuagin-warrior name=Shark aboard=Petrel")
    table("fight start Shark=20 Kit=5 Petrel=1; attack Kit; yes; 1; yes; 1")
    assert re.search("Shark's attack hits.*Shark's next attack hits", exported(table))


def test_a_fight_is_told_by_what_mattered(table):
    table("ship add Petrel brig; crew add Wren pc hp=30; set Wren.spell-dc 15; ship add Widow brig enemy")
    table("crew add Rusk ship=Widow hp=9 ac=15; fight start Wren=20 Rusk=2 Petrel=1 Widow=1; set Petrel.holes 6")
    table("attack Rusk; 3; ignite Widow.sails; damage Widow.sails 9; damage Widow.mast1 99")
    table("cast fireball Rusk by=Wren !; 30; 1")
    log = exported(table, players=True)
    for told in ("Fire breaks out aboard Widow.", "Wren casts Fireball.", "Widow's sails are", "loses her mast."):
        assert told in log
    assert not re.findall(r"ruling|holes 0|mast1|Wren attacks|misses", log)


def test_a_turn_of_misses_leaves_no_trace_and_repeats_no_paragraph(table):
    table("ship add Gull brig; crew add Kit pc hp=90 ac=18; foe pirate 2 aboard=Gull")
    table("fight start Kit=20 Pirate1=9 Gull=1; cast bless; next; attack Kit; 2 2; next; attack Kit; 2 25; 5")
    log = exported(table)
    assert log.count("Kit takes") == 1
    assert "of 2 hit" not in log


def test_a_leg_rolled_at_one_stroke_is_headed_by_its_own_weather(table):
    table("ship add Gull brig; role hands lookout night; voyage 3")
    with patch.object(Cup, "die", lambda _, sides: min(sides, 15)):
        table("leg roll")
    log = exported(table)
    assert "lightly obscured" in log
    assert "3 days of haze" in log


def test_an_escape_from_a_stomach_is_told(table):
    table("ship add Gull brig; crew add Kit pc hp=200 ac=10; foe kraken; fight start Kraken=20 Kit=15 Gull=5")
    table("attack Kit times=1; 30; 20; attack Kit with=swallow; 15; 2; next; attack Kraken; 30; 60")
    with patch.object(Cup, "die", lambda *_: 1):
        table("next")
    assert re.search("cannot keep its prey down.*Kit is swallowed no longer", exported(table))
