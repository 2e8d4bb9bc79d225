"""From facts to sentences. A report with no fact is printed as it is stored."""

import re
from itertools import takewhile
from typing import NamedTuple

from engine.durations import DAY, HOUR
from engine.events import Report, facts
from engine.events.facts import Fact, Rolled
from engine.rules.combat.lasting import KEEPING_DOWN, SHAKING_OFF
from engine.rules.combat.shots import CRITICAL
from engine.rules.core.settling import RESISTED
from engine.rules.voyage.obstacles import NOTHING
from engine.words import between, capital, counted, with_commas

# By step: what the roller does. The roll's outcome follows it.
DEEDS = {
    "shanty": "strikes up a Shanty",
    "meal": "cooks",
    "surgeon": "tends the sick",
    "maintenance": "looks the ship over",
    "spot": "keeps watch",
    "sails": "works the sails",
    "reef": "takes in sail",
    "climb": "climbs",
    "navigation-day": "navigates by day",
    "navigation-night": "navigates by night",
    "navigation-extra": "takes a fresh bearing",
    "shift-save": "works a double shift",
    "rush": "calls for a Rush",
    "about": "tries to bring her about",
    "escape": "tries to break away",
    "stabilise": "gives first aid",
}
# By step: what the roller does on a pass, and on a failure. That says it all.
VERDICTS = {
    "rally": ("rallies the crew", "cannot rouse the crew"),
    "death-save": ("passes a death save", "fails a death save"),
    "concentration": ("keeps concentrating", "loses concentration"),
    "save": ("saves", "fails to save"),
    "brace": ("braces for the shot", "fails to brace for the shot"),
}
# The same, by how a save's title begins, for those that nothing has announced.
STRUGGLES = {
    SHAKING_OFF: ("shakes off ", "fails to shake off "),
    KEEPING_DOWN: ("keeps its prey down", "cannot keep its prey down"),
}
OUTCOME_ALONE = ("rally-role", "delay", "drift", "lost-direction")
TABLES = ("weather", "encounter", "hazard", "mishap")
UNTOLD = ("initiative", "obstacle")  # what comes of these has a sentence of its own
NUMBERED_PART = re.compile(r"('s |her )?\b([a-z]{4,}(?:-[a-z]+)*)\d+\b")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Sentence(NamedTuple):
    """It reads: its text, any roll in brackets, and its ending."""

    text: str
    ending: str = "."
    roll: str = ""  # `15 against DC 12`, or for the players `15`
    kind: str = ""
    secret: bool = False
    fact: Fact | None = None


Paragraph = list[Sentence]


def in_words(minutes: int, *, days: bool = True) -> str:
    """`3 days 7 hours`; or, as flight time is spoken of, `79 hours`."""
    whole, rest = divmod(minutes, DAY) if days else (0, minutes)
    amounts = ((whole, "day"), (rest // HOUR, "hour"), (rest % HOUR, "minute"))
    return " ".join(counted(number, unit) for number, unit in amounts if number) or "no time"


def unnumbered(text: str) -> str:
    """A story has `a cannon` and `Widow's mast`, where the table needs to know which."""
    return NUMBERED_PART.sub(lambda found: f"{found[1] or ('an ' if found[2][0] in 'aeiou' else 'a ')}{found[2]}", text)


def _roll(rolled: Rolled) -> str:
    if rolled.total is None or rolled.dice:
        return ""
    against = "" if rolled.dc is None else f" against {rolled.against} {rolled.dc}"
    natural = f"a natural {rolled.natural}" if rolled.natural in (1, 20) else ""
    return with_commas(f"{rolled.total}{against}", natural, f"with {RESISTED}" if rolled.resisted else "")


def _in_a_volley(before: Paragraph) -> str:
    """`The second shot`, if its volley was fired in this paragraph."""
    earlier = 0
    for fact in (said.fact for said in reversed(before)):
        if isinstance(fact, facts.Fired) and earlier < len(fact.weapons):
            if len(fact.weapons) == 1:
                return "The shot"
            return f"The {ORDINALS[earlier]} shot" if earlier < len(ORDINALS) else "The next shot"
        earlier += isinstance(fact, Rolled) and fact.step == "attack"
    return ""


def _attack(rolled: Rolled, before: Paragraph) -> str:
    again = any(
        isinstance(said.fact, Rolled) and (said.fact.step, said.fact.who) == ("attack", rolled.who) for said in before
    )
    return f"{rolled.who}'s {'next attack' if again else 'attack'}"


def _deed(rolled: Rolled) -> str:
    """What the outcome follows, or "" if it was nobody's doing."""
    if rolled.step in DEEDS:
        return f"{rolled.who} {DEEDS[rolled.step]}"
    if rolled.step in ("piloting", "chase"):
        return f"{rolled.who} has the helm, {rolled.title}"
    if rolled.who and rolled.dice:
        return f"{rolled.who} rolls {rolled.total} for {rolled.title}"
    if rolled.who:
        return f"{rolled.who} tries {rolled.title}"
    return capital(rolled.title) if rolled.step in TABLES else ""


def _verdict(rolled: Rolled) -> str:
    which = 0 if rolled.passed else 1
    for start, verdicts in STRUGGLES.items():
        if rolled.title.startswith(start):
            return verdicts[which] + rolled.title.removeprefix(start)
    return VERDICTS[rolled.step][which]


def _rolled(rolled: Rolled, before: Paragraph) -> Sentence | None:
    step, roll = rolled.step, _roll(rolled)
    if step == "attack":
        lands = f"is {CRITICAL}" if rolled.outcome == CRITICAL else "hits" if rolled.passed else "misses"
        return Sentence(f"{_in_a_volley(before) or _attack(rolled, before)} {lands}", roll=roll)
    if step == "damage" and rolled.who and rolled.total is not None:
        return Sentence(f"It deals {rolled.total} damage")
    if step == "feast":
        return Sentence(f"The meal gives everyone {counted(rolled.total or 0, 'temporary hit point')}")
    if step in VERDICTS and rolled.passed is not None:
        return Sentence(f"{rolled.who} {_verdict(rolled)}", roll=roll)
    if step in OUTCOME_ALONE:
        return Sentence(capital(rolled.outcome))
    if deed := _deed(rolled):
        return Sentence(deed, f": {rolled.outcome}." if rolled.outcome else ".", roll)
    return None


def _damaged(hurt: facts.Damaged, amount: int | None) -> str | None:
    if hurt.down and hurt.part:
        return f"{hurt.name}'s hull is wrecked" if hurt.part == "hull" else f"{hurt.name} loses her {hurt.part}"
    if amount is None:
        return None
    taken = f"{hurt.name} takes {amount} damage" + (f" to her {hurt.part}" if hurt.part else "")
    if hurt.down:
        return f"{taken} while down" if hurt.before == 0 else f"{taken}, and is down"
    return taken if hurt.after is None else f"{taken}, leaving {counted(hurt.after, 'hit point')}"


def _after_saving(save: Rolled, before: Paragraph) -> int | None:
    """What the players make of their own spell's dice. As with an attack, they know nothing of resistances."""
    since_cast = takewhile(lambda fact: not isinstance(fact, facts.Cast), (said.fact for said in reversed(before)))
    throws = (each for each in since_cast if isinstance(each, Rolled) and each.step == "damage")
    total = sum(each.total or 0 for each in throws if each.title.startswith(save.title))
    return (total // 2 if save.passed else total) or None


def _happened(fact: Fact | None, before: Paragraph) -> str | None:
    """None where the stored sentence is as good."""
    last = before[-1].fact if before else None
    match fact:
        case facts.Damaged():
            rolled = last.total if isinstance(last, Rolled) and last.step == "damage" else None
            if rolled is not None and not fact.down:  # one sentence has both the roll and what it did
                before.pop()
            if isinstance(last, Rolled) and (last.step, last.who) == ("save", fact.name):
                rolled = _after_saving(last, before)
            return _damaged(fact, rolled if fact.amount is None else fact.amount)
        case facts.Fired(who, weapons, target) if weapons[1:]:
            return f"{who} fires a volley of {len(weapons)} at {target}"
        case facts.Fought(who, hits, attacks):
            return f"{hits or 'None'} of {counted(attacks, 'attack')} by {who} {'lands' if hits == 1 else 'land'}"
        case facts.Healed(name, part, _, int(after)):
            healed = f"{name} has her {part} repaired" if part else f"{name} is healed"
            return f"{healed}, to {counted(after, 'hit point')}"
        case facts.Flooded(ship, _, int(after), int(maximum)):
            return f"The water in {ship} rises to {after} of {maximum}"
        case facts.FlightChanged(ship, was, left) if left > was:
            return f"{ship} recharges, to {in_words(left, days=False)} of flight"
        case facts.FlightChanged(ship, _, left):
            return f"{ship} has {in_words(left, days=False)} of flight left" if left else f"{ship}'s crystals are spent"
        case facts.VoyageBegan(ship, days, origin, destination):
            return f"{ship} sets out on a voyage of {counted(days, 'day')}{between(origin, destination)}"
        case facts.LegEnded(ship, out):
            return f"{ship} is now {in_words(out)} out"
        case facts.GotLost(ship):
            return f"{ship} is lost"
        case facts.Arrived(ship, out, place):
            return f"{ship} arrives{f' at {place}' if place else ''} after {in_words(out)}"
        case facts.Waited(minutes) if minutes:
            return f"They wait {in_words(minutes)}"
    return None


def retell(report: Report, paragraph: Paragraph) -> None:
    """Add a report's sentence. It may take the place of the last, as a roll does of the words that announced it."""
    fact, secret = report.fact, not report.public
    if isinstance(fact, facts.Tallied):  # each hit has been told
        return
    if isinstance(fact, Rolled):
        if fact.step in UNTOLD or fact.outcome == NOTHING:
            return
        last = paragraph[-1].fact if paragraph else None
        if fact.step == "attack" and not (fact.passed or isinstance(last, facts.Cast) or _in_a_volley(paragraph)):
            if last == facts.Attempted("attack"):  # a missed dagger is no news, nor that it was drawn
                paragraph.pop()
            return
        if isinstance(last, facts.Attempted) and last.title == fact.title and fact.step != "attack":
            paragraph.pop()
        said = _rolled(fact, paragraph)
        if said and said.roll and paragraph and (paragraph[-1].text, paragraph[-1].ending) == (said.text, said.ending):
            said = said._replace(roll="; ".join(filter(None, [paragraph.pop().roll, said.roll])))
        secret = secret or (fact.veiled and report.text != report.public)
    else:
        happened = _happened(fact, paragraph)
        said = Sentence(happened) if happened else None
    as_stored = Sentence(report.text, "." if report.kind == "leg" else "")  # a leg's is a heading, with no stop
    said = said or as_stored
    text = said.text if report.kind == "note" else unnumbered(said.text)
    paragraph.append(said._replace(text=text, kind=report.kind, secret=secret, fact=fact))
