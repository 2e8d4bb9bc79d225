"""Two games that differ only in a secret look the same on every surface that the players have."""

import re
from contextlib import ExitStack
from itertools import islice
from random import Random
from string import ascii_letters

import pytest

from engine.commands.completion import complete
from engine.commands.registry import typed_verbs
from engine.dice import Cup
from engine.errors import Refusal
from engine.folders import data_folder
from engine.game import Game
from engine.rules.core.steps import current, looking_at
from engine.views.as_json import as_json
from engine.views.known import as_known
from engine.work import finish
from saltmarsh_tui.export.log import write_log
from saltmarsh_tui.web.dm_page import dm_page
from saltmarsh_tui.web.players_page import players_page
from tests.keyboard import NAMED, Keyboard, typed
from tests.table import tail

SET_OUT = """
ship add Petrel brig; crew add Ysolde pc hp=30 rally=+5; crew add Kit navigation=+4; role Ysolde captain
role Kit quartermaster; role hands lookout night; voyage 15; leg start; goto navigation-day
"""
ON_COURSE, LOST = "=25", "2 nat1"
ENGAGED = f"{ON_COURSE}; ship add Widow brig enemy; engage 2000 e wind=s Petrel=20 Ysolde=15 Kit=14 Widow=10"
IN_FOG = f"{ENGAGED}; mark Mist fog 1500 e radius=1200"
BOOKS = "purse 900; stock food 16d; today 1 Thaw 9; set voyage.destination Skerry"
PLACES_IN_FOG = ("550 e heading=n; mark Teeth rock 1900 e", "1400 e heading=s")
# What the DM does in one game, and in the other.
SECRETS = {
    "a note": (f"{ON_COURSE}; note The cook is a spy", ON_COURSE),
    "a navigation result": (LOST, ON_COURSE),
    "an unseen foe": (f"{ON_COURSE}; ship add Ambush galley enemy; monster Kraken hp=90; wind Ambush calm", ON_COURSE),
    "a prepared encounter": (
        f"{ON_COURSE}; ship add Ambush skyship enemy hidden; crew add Rusk ship=Ambush; role Rusk captain; "
        "monster Kraken hidden; effect Kraken invisible for=1h; mishap ice Petrel; offstage Ambush Kraken as=Reef; "
        "encounter note Reef Take the cook; encounter place Ambush 600 ne",
        f"{ON_COURSE}; mishap ice Petrel",
    ),
    "a ruling on a lost voyage": (f"{LOST}; set voyage.days 30; set voyage.surroundings rich", ON_COURSE),
    "a voyage's true length": (f"{LOST}; leg end; 50; 3; set voyage.days 60", f"{ON_COURSE}; leg end"),
    "what an enemy's guns hold": tuple(
        f"rules example; {ENGAGED}; {loading}"
        for loading in ("load Widow.cannon1 chain by=Widow; next; next", "next; next")
    ),
    "an enemy's figures": tuple(
        f"{ON_COURSE}; ship add Widow brig enemy; onstage Widow; {rulings}"
        for rulings in ("set Widow.hull.max 500; set Widow.hands 14; set Widow.quality 1", "")
    ),
    "a foe's concentration and its saves": tuple(
        f"{ON_COURSE}; monster Eel hp=90 {figures}; onstage Eel; {held} save Eel dex 9 damage=8 half; yes; {kept}"
        for figures, held, kept in (("dex=18", "effect Eel concentrating;", "15"), ("", "", ""))
    ),
    "a foe placed while unseen": (
        f"{ON_COURSE}; ship add Ambush galley enemy hidden; place Ambush 900 w; mark Teeth rock 300 n",
        ON_COURSE,
    ),
    "a foe placed unseen in a fight": (f"{ENGAGED}; ship add Ambush galley enemy hidden; place Ambush 200 w", ENGAGED),
    "what a foe is, on its turn": tuple(
        f"{ENGAGED}; foe {kind} 3 name=Reaver hidden; join Reaver 18; place Reaver 9000 w; damage Reaver2 {hurt}; next"
        for kind, hurt in (("merrow", 3), ("sahuagin-warrior", "9 cold"))
    ),
    "a lost ship's needs": (f"{BOOKS}; {LOST}; leg end; 50; 3", f"{BOOKS}; {ON_COURSE}; leg end"),
    "what a foe carries": tuple(
        f"{BOOKS}; {ON_COURSE}; ship add Widow brig enemy; onstage Widow; {cargo}"
        for cargo in ("stock silk 9 Widow; stock shot 0 Widow; hire 3 Widow; foe merrow aboard=Petrel hidden", "")
    ),
    "a foe's tactic, on her turn": (
        f"{ENGAGED}; set Widow.tactic runner; next; next; next",
        f"{ENGAGED}; next; next; next",
    ),
    "an enemy's hands in the water": tuple(f"{ENGAGED}; overboard {count} from=Widow" for count in (2, 7)),
    "who goes overboard in fog": tuple(
        f"{IN_FOG}; place Widow 1400 e; {crew}" for crew in ("overboard 3 from=Widow;", "")
    ),
    "a foe's hold, and its blow's figures": tuple(
        f"{ENGAGED}; foe giant-octopus name=Inky aboard=Petrel hidden; set Inky.max {hp}; set Inky.ac {ac}; "
        f"join Inky 1; set Ysolde.ac 12; attack Ysolde by=Inky; {hit}; 5; attack Inky by=Kit"
        for hp, ac, hit in ((60, 9, 14), (90, 19, 22))
    ),
    "a foe's spell save DC": tuple(
        f"{ENGAGED}; foe mage name=Rusk aboard=Widow; {ruling}" for ruling in ("set Rusk.spell-dc 19", "")
    ),
    "which spell is cast in fog": tuple(
        f"{IN_FOG}; place Widow 1400 e; foe mage name=Rusk aboard=Widow; cast {spell} by=Rusk"
        for spell in ("invisibility", "fly")
    ),
    "a foe in fog": tuple(f"{IN_FOG}; place Widow {place}" for place in PLACES_IN_FOG),
    "a foe in fog, on her turn": tuple(f"{IN_FOG}; place Widow {place}; next; next; next" for place in PLACES_IN_FOG),
}
OPENLY = (
    *("say Land ho", "damage Ysolde 2", "damage Petrel.sails 12", "weather light", "wait 1h", "effect Kit blessed"),
    *("crew add Newcomer", "ship add Consort skiff", "obstacle", "monster Shark hp=9", "next", "next", "rest"),
)
ON_THE_CHART = ("km", "k9", "ww", "G1", "g ", "g P", "g Pw", "g X", "g -", "g R\n", "g C", "M.")
A_FIGHT = ("fight start", "fight end !")
# These show the secrets, quit, take back the secret itself, name the save's own file, roll for more drift, which
# the clock cannot hide, or play the enemy, who acts on what she knows.
NOT_LOOKING = "hquUCRz"


def play(game, script):
    """Whether every line was accepted."""
    try:
        for line in filter(None, map(str.strip, script.replace(";", "\n").splitlines())):
            game.submit(game.read(line, players=line in OPENLY or line in ("=30", "roll")))
    except Refusal:
        return False
    return True


def roll_secrets(game):
    while (asked := current(looking_at(game.campaign))) and asked[1].secret and not asked[1].decision:
        game.submit(game.read("roll"))


def next_line(random, game, lines):
    if not (question := game.now.view(players=True).question) or random.random() < 0.4:
        return random.choice(lines)
    return "=30" if question.form == "check" else "roll"


def shown(game):
    view, history = game.now.view(players=True), game.history
    return as_json(view), players_page(game), tail(history, len(history), 99, players=True)


def completions(game):
    known = as_known(game.campaign)
    stems = ["", *(f"{verb} " for verb in typed_verbs()), "set voyage.", "set Widow.", "fire cannon1 "]
    return {stem: complete(stem, known, players=True).words for stem in stems}


def exports(game):
    for suffix in (".md", ".html"):
        finish(write_log(game.history, out := game.save.path.with_suffix(suffix), title="Log", players=True))
        yield out.read_text(encoding="utf-8")


def on_the_tablet(desk):
    """What can be seen of it: the ids that its buttons bear cannot."""
    return re.sub(r' data-(tap|vessel)=".*?"', "", dm_page(desk, desk.display(), frame=None, entries=20, news=True))


def press(keys, pressed):
    for key in pressed:
        keys.desk.press(NAMED.get(key, key))


def screens(keys):
    """The panes, what each key opens or says, the earlier lines, and the replay."""
    for pressed in [
        *sorted(set(ascii_letters + "./?!:$") - set(NOT_LOOKING)),
        "rkkk",
        "rgjjl",
        "da",
        "ca",
        "Fa",
        *ON_THE_CHART,
    ]:
        length = len(keys.desk.game.history)
        press(keys, pressed)
        yield pressed
        for key in ["escape"] * 3 + [*":undo", "enter"] * (len(keys.desk.game.history) - length):
            keys.desk.press(key)
        assert len(keys.desk.game.history) == length, keys.screen
    press(keys, [":", "up"])
    yield "up"


def given_to_draw(desk):
    display = desk.display()
    return display, list(islice(display.panes.log.newest_first(), 99))


def look_alike(first, second):
    """A screen is drawn from its display alone. Only where those differ, as by an id, is there a need to draw."""
    if given_to_draw(first.desk) != given_to_draw(second.desk):
        assert first.screen.splitlines() == second.screen.splitlines()
    assert on_the_tablet(first.desk).splitlines() == on_the_tablet(second.desk).splitlines()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("secret", SECRETS)
def test_the_players_cannot_tell_the_games_apart(secret, seed, tmp_path, monkeypatch):
    random, paths = Random(f"{secret}{seed}"), [tmp_path / name / "game.jsonl" for name in ("one", "other")]
    # A secret entry moves the dice on, which tells nobody anything; here both games must roll alike.
    moment = [0]
    monkeypatch.setattr("engine.log.entries.Cup", lambda _, recorded: Cup(str(moment), recorded))
    lines = OPENLY if secret == "an enemy's figures" or "foe" in secret else OPENLY + A_FIGHT
    with ExitStack() as stack:
        one, other = games = [stack.enter_context(Game.open(path)) for path in paths]
        for game, script in zip(games, SECRETS[secret], strict=True):
            assert play(game, f"{SET_OUT}; {script}")
        assert (one.campaign, len(one.history)) != (other.campaign, len(other.history))
        for moment[0] in range(10 * seed):
            assert shown(one) == shown(other)
            line = next_line(random, one, lines)
            roll_secrets(one), roll_secrets(other)
            assert play(one, line) == play(other, line), line
        assert completions(one) == completions(other)
        assert list(exports(one)) == list(exports(other))
    with Keyboard(paths[0]) as first, Keyboard(paths[1]) as second:
        press(first, typed("note A secret, typed") + "h"), press(second, "h")
        assert first.screen == second.screen
        for _ in zip(screens(first), screens(second), strict=True):
            look_alike(first, second)
        assert not (data_folder() / "errors.log").exists()
