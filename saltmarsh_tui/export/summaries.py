"""Each chapter's name and its few lines of summary, from its facts and from how its figures changed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.durations import day_of
from engine.events import facts
from engine.log.formats import signs_in_format1
from engine.model.region import Weather
from engine.rules.voyage.obstacles import NOTHING
from engine.views.snapshot import ShipFigures
from engine.words import capital, counted, listed
from saltmarsh_tui.export.prose import in_words, unnumbered
from saltmarsh_tui.export.story import Chapter

RECENT = 8  # chapters; a quiet leg takes the name that they have used least
LAST_SPELLS = 3  # of the party's, in a fight's summary
SKIES = {"clear": "clear skies", "light": "haze", "heavy": "thick weather"}


class Heading(NamedTuple):
    title: str
    when: str
    summary: str


class Event(NamedTuple):
    name: str  # as part of a title
    sentence: str


def _changes(chapter: Chapter) -> Iterator[tuple[ShipFigures, ShipFigures]]:
    """Each ship as she was first seen in the chapter, and last."""
    first: dict[str, ShipFigures] = {}
    last: dict[str, ShipFigures] = {}
    for each in chapter.snapshots:
        first, last = each.ships | first, last | each.ships
    return ((first[id], ship) for id, ship in last.items())


def _steps(chapter: Chapter) -> Iterator[tuple[ShipFigures, ShipFigures]]:
    """Each of the party's ships, before and after each change."""
    for before, after in pairwise(chapter.snapshots):
        for id, ship in after.ships.items():
            if id in before.ships and not ship.enemy:
                yield before.ships[id], ship


def _unseen_weather(chapter: Chapter) -> str:
    """Of a leg that was rolled and closed in one entry, and so is in no snapshot."""
    rolled = [each.outcome for each in chapter.all(facts.Rolled) if each.step == "weather"]
    return rolled[-1] if rolled and not any(each.on_a_leg for each in chapter.snapshots) else ""


def _blows(chapter: Chapter) -> set[str]:
    """The winds that got up in it, or that it set out in."""
    changed = {after.blow for before, after in pairwise(chapter.snapshots) if after.blow != before.blow}
    changed |= {blow for blow in ("storm", "squall") if blow in _unseen_weather(chapter)}
    return (changed | {chapter.snapshots[0].blow} if chapter.opening else changed) - {"none"}


def _sky(chapter: Chapter) -> str:
    """The weather is cleared as a leg closes, so this is the last of it before then."""
    last = max(reversed(chapter.snapshots), key=lambda each: each.on_a_leg).visibility
    return SKIES[next((each for each in SKIES if str(Weather(visibility=each)) in _unseen_weather(chapter)), last)]


def _endings(chapter: Chapter) -> Iterator[Event]:
    for prize in chapter.all(facts.Captured):
        prisoners = f", with {counted(prize.prisoners, 'prisoner')}" if prize.prisoners else ""
        yield Event(f"the taking of {prize.ship}", f"{prize.ship} is taken as a prize{prisoners}.")
    for lost in chapter.all(facts.ShipLost):
        if lost.status == "sunk":
            yield Event(f"the sinking of {lost.ship}", f"{lost.ship} sinks.")
        else:
            yield Event(f"the fall of {lost.ship}", f"{lost.ship} falls from the sky.")


def _chases(chapter: Chapter) -> Iterator[Event]:
    told = [fact for fact in chapter.facts if isinstance(fact, facts.ChaseBegan | facts.ChaseEnded)]
    for chase, ended in pairwise([*told, None]):
        if isinstance(chase, facts.ChaseBegan):
            away = ", who gets away" if ended == facts.ChaseEnded("escaped") else ""
            yield Event(f"the chase of {chase.quarry}", f"{chase.pursuer} gives chase to {chase.quarry}{away}.")


def _events(chapter: Chapter) -> Iterator[Event]:
    """Outside a fight, the gravest first."""
    yield from _endings(chapter)
    yield from _chases(chapter)
    if blow := next((each for each in ("storm", "squall") if each in _blows(chapter)), None):
        yield Event(f"a {blow}", f"A {blow} blows up.")
    for astray in chapter.all(facts.GotLost):
        yield Event("the way lost", f"{astray.ship} loses her way.")
    for struck in chapter.all(facts.Collided):
        name = "a hard strike" if struck.hard else "a glancing blow"
        yield Event(name, f"{struck.ship} suffers {name}.")
    chasing = {name for chase in chapter.all(facts.ChaseBegan) for name in (chase.pursuer, chase.quarry)}
    for seen in chapter.all(facts.Sighted):
        if seen.name not in chasing:
            yield Event(f"first sight of {seen.name}", f"{seen.name} is sighted.")
    for rolled in chapter.all(facts.Rolled):
        if rolled.step in ("encounter", "hazard") and rolled.outcome != NOTHING:
            yield Event(rolled.outcome, f"She meets {rolled.outcome}.")
    for fire in chapter.all(facts.CaughtFire):
        yield Event("fire aboard", f"Fire breaks out aboard {fire.ship}.")
    for before, after in _steps(chapter):
        if signs_in_format1.is_collision(chapter.facts, before.bill, after.bill):
            yield Event(f"damage to {after.name}", f"{after.name} is damaged.")
        if after.sick and not before.sick:
            yield Event("sickness", f"{after.name}'s crew falls sick.")
        for name in (each.lower() for each in after.mishaps if each not in before.mishaps):
            yield Event(f"the {name}", f"{after.name} has a mishap: {name}.")


def _small_events(chapter: Chapter) -> Iterator[Event]:
    for rolled in chapter.all(facts.Rolled):
        if rolled.step == "piloting" and rolled.passed:
            yield Event(rolled.title, f"{rolled.who} brings her through, {rolled.title}.")
        elif rolled.step == "feast":
            yield Event("a feast", "The cook serves a feast.")


def _costs(chapter: Chapter) -> Iterator[str]:
    for first, last in _changes(chapter):
        costs = []
        if first.hull and last.hull and (lost := first.hull.value - last.hull.value) > 0:
            costs.append(f"{counted(lost, 'hit point')} of her hull")
        if (hands := sum(each.hands or 0 for each in chapter.all(facts.HandsLost) if each.ship == last.name)) > 0:
            costs.append(counted(hands, "hand"))
        if last.bill > first.bill:
            costs.append(f"{last.bill - first.bill:,} gp in repairs")
        if first.flight and last.flight and (flown := first.flight.value - last.flight.value) > 0:
            costs.append(f"{in_words(flown, days=False)} of flight")
        if costs:
            yield f"It costs {last.name} {listed(costs)}."


def _quiet_names(chapter: Chapter, following: Chapter | None) -> Iterator[str]:
    passed = {rolled.step for rolled in chapter.all(facts.Rolled) if rolled.passed}
    if following and following.kind == "arrival":
        yield "the last leg"
    yield _sky(chapter)
    if "shanty" in passed:
        yield "songs on deck"
    if "rally" in passed:
        yield "in good heart"
    if "meal" in passed:
        yield "a good table"
    yield "the long watches"
    yield "onward"


def _named(events: Iterable[Event], most: int = 2) -> str:
    return capital(listed(list(dict.fromkeys(event.name for event in events))[:most]))


def _eventful(chapter: Chapter) -> tuple[str, list[str]]:
    """The title is empty if nothing happened."""
    great, small = list(_events(chapter)), list(_small_events(chapter))
    return _named(great) or _named(small, 1), list(dict.fromkeys(event.sentence for event in great + small))


def _leg(chapter: Chapter, following: Chapter | None, recent: list[str]) -> tuple[str, list[str]]:
    first, last = chapter.snapshots[0], chapter.snapshots[-1]
    title, summary = _eventful(chapter)
    summary += _costs(chapter)
    if last.minutes > first.minutes:
        weather = "hard weather" if _blows(chapter) else _sky(chapter)
        summary.insert(0, f"{in_words(last.minutes - first.minutes)} of {weather}.")
    if title:
        return title, summary
    if not chapter.opening:
        return "After the fight", summary
    if following and following.kind == "fight" and last.on_a_leg:
        return "Before the fight", summary
    names = [capital(name) for name in _quiet_names(chapter, following)]
    return min(names, key=recent.count), summary


def _exchanges(chapter: Chapter) -> Iterator[str]:
    attacks = [rolled for rolled in chapter.all(facts.Rolled) if rolled.step == "attack"]
    scores = []
    for side, enemy in (("the party", False), ("the enemy", True)):
        made = [bool(rolled.passed) for rolled in attacks if rolled.enemy == enemy]
        for band in (each for each in chapter.all(facts.Fought) if each.enemy == enemy):
            made += [blow < band.hits for blow in range(band.attacks)]
        if made:
            scores.append(f"{side} lands {sum(made) or 'none'} of {counted(len(made), 'attack')}")
    if scores:
        yield f"{capital(', and '.join(scores))}."
    holes = Counter[str]()
    for holed in chapter.all(facts.Holed):
        holes[holed.ship] += holed.holes or 0
    for ship, count in holes.items():
        yield f"{ship} takes {counted(count, 'hole')}." if count else f"{ship} is holed."
    if down := list(dict.fromkeys(hurt.name for hurt in chapter.all(facts.Damaged) if hurt.down and not hurt.part)):
        yield f"{listed(down)} {'go' if down[1:] else 'goes'} down."
    for died in chapter.all(facts.Died):
        yield f"{died.name} dies."
    for hurt in chapter.all(facts.Damaged):
        if hurt.down and hurt.part not in ("", "hull"):
            yield unnumbered(f"{hurt.name} loses her {hurt.part}.")
    for fire in dict.fromkeys(chapter.all(facts.CaughtFire)):
        yield f"Fire breaks out aboard {fire.ship}."
    if spells := [f"{who} casts {spell}" for who, spell, enemy in dict.fromkeys(chapter.all(facts.Cast)) if not enemy]:
        yield f"{listed(spells[-LAST_SPELLS:])}."
    boardings = chapter.all(facts.Boarded)
    for ship in dict.fromkeys(boarded.ship for boarded in boardings):
        party = list(dict.fromkeys(boarded.who or "some hands" for boarded in boardings if boarded.ship == ship))
        yield f"{ship} is boarded by {listed(party)}."


def _fight(chapter: Chapter) -> tuple[str, list[str]]:
    endings = list(_endings(chapter))
    rounds = counted(max(each.round for each in chapter.snapshots), "round")
    length = f"{rounds} so far" if chapter.snapshots[-1].round else rounds
    title, sides = "A fight", f"A fight of {length}."
    if began := next(iter(chapter.all(facts.FightBegan)), None):
        latecomers = (seen.name for seen in chapter.all(facts.Sighted))
        if enemies := tuple(dict.fromkeys((*began.enemies, *latecomers))):
            foes = listed(enemies if len(enemies) <= 3 else (*enemies[:2], "the rest"))
            title = f"The fight with {foes}"
            sides = f"{listed(began.party) or 'The party'} against {listed(enemies)}, for {length}."
    elif chapter.opening:
        title = chapter.opening.text.removesuffix(".")
    summary = [sides, *_exchanges(chapter), *_costs(chapter), *(event.sentence for event in endings)]
    return _named(endings) or title, summary


def _interlude(chapter: Chapter, previous: Chapter | None) -> str:
    if title := _eventful(chapter)[0]:
        return title
    if any(was.flight and now.flight and now.flight > was.flight for was, now in _changes(chapter)):
        return "Recharging the crystals"
    if not previous:
        return "Making ready"
    return "After the fight" if previous.kind == "fight" else "Lying to"


def _when(chapter: Chapter) -> str:
    first, last = day_of(chapter.snapshots[0].minutes), day_of(chapter.snapshots[-1].minutes)
    days = f"Days {first}–{last}" if last > first else f"Day {last}"
    leg = next(iter(chapter.all(facts.LegBegan)), None)
    return f"Leg {leg.number} of {leg.legs} · {days}" if leg and leg.number else days


def headings(chapters: list[Chapter]) -> list[Heading]:
    found: list[Heading] = []
    for previous, chapter, following in zip([None, *chapters], chapters, [*chapters[1:], None], strict=False):
        summary: list[str] = []
        match chapter.kind:
            case "leg":
                title, summary = _leg(chapter, following, [each.title for each in found[-RECENT:]])
            case "fight":
                title, summary = _fight(chapter)
            case "departure":
                title = "Setting out"
            case "arrival":
                title = "Landfall" if chapter.all(facts.Arrived) else "The voyage's end"
            case "interlude":
                title = _interlude(chapter, previous)
        found.append(Heading(title, _when(chapter), " ".join(summary)))
    return found
