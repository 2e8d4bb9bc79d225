"""Lines drawn from the whole registry, for the untidy moments of an evening."""

from contextlib import suppress

from engine.commands.completion import complete
from engine.commands.draft import context_for
from engine.commands.registry import typed_verbs
from engine.errors import Refusal
from engine.words import quoted

NAMES = [
    *("[/]", "Kraken's Bane", "Ægir 海", "St. Elmo", "a=b", "Salt, Pepper"),
    *("7th", "hull", "night", "by", "next", "!"),
]
NUMBERS = ["0", "1", "2", "3", "6", "12", "20", "40", "100", "365", "1000", "10000", "100000", "-1", "+4", "-10"]
DICE = ["1d6", "2d10+3", "1d4-3", "1d6 × 5", "1000d6"]
VALUES = [*NUMBERS, *map(quoted, NAMES), *DICE, "6+3", "2-3", "1m", "8h", "900d", "none", "yes", "no"]
SETTINGS = ["sunk", "fallen", "airborne", "landed", "afloat", "hover", "moored", "storm", "required", "2024", "30"]
ON_FILES = ("import", "keep", "rules example")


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


def any_ruling(random, campaign):
    line = "set "
    while line[-1] in " ." and (words := complete(line, campaign).words):
        line = "set " + random.choice(words)
    return f"{line} {random.choice(random.choice([NUMBERS, NUMBERS, VALUES, ['yes', 'no'], SETTINGS]))}"


def any_line(random, game, verbs=()):
    """One of those verbs, or of all."""
    known = typed_verbs(game.campaign)
    verb = known[random.choice(verbs or sorted(known.keys() - ON_FILES))]  # their own order is that of the imports
    if verb.name == "set":
        return any_ruling(random, game.campaign)
    context, words = context_for(game.campaign), [verb.name]
    for param in verb.params:
        if param.form == "unseen" or (not param.required and random.random() < 0.6):
            continue
        if param.shown == "ENTRY":
            words.append(str(max(len(game.history) - int(random.expovariate(0.15)), 1)))
        elif (verb.name, param.name) == ("foe", "count"):  # hundreds would take the time of many evenings
            words.append(str(random.randint(1, 9)))
        elif param.shown == "LINE":
            words.append(any_line(random, game))
        else:
            key = _word(random, param.key, context) if param.key else param.name * (param.form == "option")
            words.append(f"{key}{'=' * bool(key)}{_word(random, param.type, context)}")
    if game.campaign.actors and not verb.verbatim and random.random() < 0.15:
        words.append(f"by={quoted(random.choice(game.campaign.actors).name)}")
    return " ".join(words)
