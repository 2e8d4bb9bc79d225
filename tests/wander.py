"""Play at random, with lines drawn from the whole registry, and check what must hold whatever is typed.

For a long run: python -m tests.wander FIRST_SEED GAMES
"""

import os
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from engine.commands.completion import complete
from engine.commands.draft import context_for
from engine.commands.registry import typed_verbs
from engine.errors import Refusal
from engine.game import Game
from engine.game.corrections import Retelling
from engine.log.savefile import copy_save
from engine.model.plain import to_plain
from engine.views.as_json import as_json
from engine.views.table import view_of
from engine.words import CONTROL, quoted
from tests.remake import SAMPLES, played
from tests.table import tail

OWN_RULES = Path(__file__).with_name("own_rules.toml")
NAMES = [
    "[/]",
    "Kraken's Bane",
    "Ægir 海",
    "St. Elmo",
    "a=b",
    "Salt, Pepper",
    "7th",
    "hull",
    "night",
    "by",
    "next",
    "!",
]
NUMBERS = ["0", "1", "2", "3", "6", "12", "20", "40", "100", "365", "1000", "10000", "100000", "-1", "+4", "-10"]
DICE = ["1d6", "2d10+3", "1d4-3", "1d6 × 5", "1000d6"]
VALUES = [*NUMBERS, *map(quoted, NAMES), *DICE, "6+3", "2-3", "1m", "8h", "900d", "none", "yes", "no"]
ANSWERS = ["roll"] * 6 + ["yes", "no", "skip", "average", "1", "8", "17", "30", "=-1", "3 nat1", "25 nat20", "11 12 17"]
COMMON = ["next", "next", "auto", "auto", "leg roll", "+4", "-5", "undo"]
ON_FILES = ("import", "keep", "rules example")
AMONG_PEOPLE = (
    *("save", "save", "effect", "damage", "damage", "heal", "death-save", "stabilise", "without"),
    *("offstage", "spring", "encounter place", "encounter note", "encounter rename", "encounter meet", "region"),
)
ON_THE_CHART = (
    *("place", "place", "engage", "mark", "wind from", "move", "turn", "altitude", "ram", "alongside"),
    *("chase", "chase", "fight end", "ship add"),
)
IN_THE_BOOKS = ("purse", "stock", "stock", "pay", "share", "hire", "pay off", "plunder", "port", "wait")
AMONG_FOES = ("foe", "foe", "attack", "attack", "melee", "surrender", "board", "move", "damage")


def _word(random, kind, context):
    """Mostly a word that this kind can read."""
    with suppress(Refusal):
        if (suggested := list(kind.suggest(context))) and random.random() < 0.97:
            return random.choice(suggested)
    for word in random.sample(VALUES, len(VALUES)):
        with suppress(Refusal):
            kind.read(word, context)
            break
    return word


def _ruling(random, campaign):
    line = "set "
    while line[-1] in " ." and (words := complete(line, campaign).words):
        line = "set " + random.choice(words)
    options = ["sunk", "fallen", "airborne", "landed", "afloat", "hover", "moored", "storm", "required", "2024", "30"]
    return f"{line} {random.choice(random.choice([NUMBERS, NUMBERS, VALUES, ['yes', 'no'], options]))}"


def _command(random, game, verbs=()):
    known = typed_verbs(game.campaign)
    verb = known[random.choice(verbs or [name for name in known if name not in ON_FILES])]
    context, words = context_for(game.campaign), [verb.name]
    for param in verb.params:
        if param.form == "unseen" or (not param.required and random.random() < 0.6):
            continue
        if param.shown == "ENTRY":
            words.append(str(max(len(game.history) - int(random.expovariate(0.15)), 1)))
        elif param.shown in ("LINE", "TASK"):
            words.append(random_line(random, game))
        else:
            key = _word(random, param.key, context) if param.key else param.name * (param.form == "option")
            words.append(f"{key}{'=' * bool(key)}{_word(random, param.type, context)}")
    if game.campaign.actors and random.random() < 0.15:
        words.append(f"by={quoted(random.choice(game.campaign.actors).name)}")
    return " ".join(words)


def random_line(random, game):
    question, offers, luck = view_of(game.campaign, 0).question, game.campaign.offers, random.random()
    if question and luck < 0.35:
        line = random.choice([*ANSWERS, *question.options])
    elif offers and luck < 0.38:
        line = random.choice(offers).line
    elif luck > 0.88:
        line = random.choice(COMMON)
    elif luck > 0.76:
        line = _ruling(random, game.campaign)
    elif 0.5 < luck <= 0.58:
        line = _command(random, game, AMONG_FOES)
    elif 0.46 < luck <= 0.5:
        line = _command(random, game, IN_THE_BOOKS)
    elif luck > 0.64:
        line = _command(random, game, ON_THE_CHART)
    elif luck > 0.58 and (own := game.campaign.own_rules).every:
        line = _command(random, game, (*own.actions, "load", "load", "volley", "fire", "mishap", "fix"))
    elif luck > 0.55:
        line = _command(random, game, AMONG_PEOPLE)
    else:
        line = _command(random, game)
    return line + " !" * (random.random() < 0.5)


def submit_checked(game, line):
    """Whether the line was accepted."""
    before = len(game.save.lines), to_plain(game.campaign)
    try:
        said, accepted = game.submit(game.read(line)).message, True
    except Refusal as refusal:
        if "fault of its own" in str(refusal):
            raise AssertionError(f"{line!r} hit a fault") from refusal.__cause__
        assert (len(game.save.lines), to_plain(game.campaign)) == before, line
        assert "no longer in the campaign" not in str(refusal), f"{line!r} met something that was removed"
        said, accepted = str(refusal), False
    assert said and not CONTROL.search(said.replace("\n", "")), line
    assert "rules have changed" not in said, line
    if line in ("auto", "auto !") and not accepted:
        assert said.startswith(("There is no fight", "A question is waiting", "Nobody has a turn")), said
    for players in (False, True) if accepted else ():
        as_json(view_of(game.campaign, len(game.history), players=players))
        tail(game.history, len(game.history), 3, players=players)
    return accepted


def check_the_log(game, since=1):
    """The save reopens as it stands, and deciding every entry again gives the same entry."""
    reopened = Game.open(game.save.path, write=False)
    assert reopened.campaign == game.campaign
    assert (reopened.history.line, reopened.history.done) == (game.history.line, game.history.done)
    again = Retelling(game.history, game.seed + 1, since)  # another seed: only the recorded dice may count
    for position in range(since, len(game.history) + 1):
        old, new = game.history.entry(position), again.again(game.history.entry(position), again.state, again.state)
        again.add(new)
        assert (new.reports, new.changes, new.dice) == (old.reports, old.changes, old.dice), old.line


@cache
def _sample(name):
    return played((SAMPLES / f"{name}.txt").read_text(encoding="utf-8"))


def wander(random, path, steps):
    """Play on from some point of a sample. Yields each line, and whether it was accepted."""
    copy_save(_sample(random.choice(["battle", "voyage"])), path)
    with Game.open(path, seed=1) as game:
        start = random.randrange(len(game.history))
        game.submit(game.read(f"branch {start}"))
        if random.random() < 0.5:
            game.submit(game.read(f"import {quoted(str(OWN_RULES))}"))
        for _ in range(steps):
            line = random_line(random, game)
            yield line, submit_checked(game, line)
        check_the_log(game, max(min(start, len(game.history)) - 10, 1))


def main(first, games):
    tally, faults = Counter(), Counter()
    for seed in range(first, first + games):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SALTMARSH_HOME"] = folder
            try:
                for _, accepted in wander(Random(seed), Path(folder, "game.jsonl"), 150):
                    tally["accepted" if accepted else "refused"] += 1
            except Exception as error:
                cause = repr(error.__cause__ or error)
                if not faults[cause]:
                    print(f"Seed {seed}:", file=sys.stderr)
                    sys.excepthook(type(error), error, error.__traceback__)
                faults[cause] += 1
    print(dict(tally), "faults:", dict(faults))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
