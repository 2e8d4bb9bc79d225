"""The weightiest thing that the players have seen since someone's last turn."""

from collections.abc import Iterator

from engine.events import Report
from engine.events import facts as fact
from engine.events.reports import MILESTONES
from engine.log.entries import Entry
from engine.log.history import History
from engine.model.campaign import Campaign
from engine.views.log import LogLine

# A hit point of damage weighs 1.
WEIGHTS = {
    fact.ShipLost: 1000,
    fact.Died: 800,
    fact.Captured: 500,
    fact.Boarded: 80,
    fact.Sighted: 60,
    fact.Collided: 30,
    fact.Befell: 20,
    fact.HandsLost: 20,
    fact.Holed: 15,
    fact.Fired: 10,
    fact.Flooded: 5,
}
UNTOLD_DAMAGE, BROUGHT_DOWN = 10, 100
TO_THEMSELVES, TO_THE_ENEMY = 3, 0.4  # times as much
MOST_LINES = 3  # of what came of a deed


def _weight(report: Report, name: str) -> float:
    what = report.fact
    if isinstance(what, fact.Damaged):
        weight = (UNTOLD_DAMAGE if what.amount is None else what.amount) + BROUGHT_DOWN * what.down
    else:
        weight = WEIGHTS.get(type(what), 0)
    if isinstance(what, fact.Fired):  # whose `enemy` is who did it, and not who suffered it
        return weight * (1 if what.enemy else TO_THE_ENEMY)
    if getattr(what, "enemy", False):
        return weight * TO_THE_ENEMY
    return weight * (TO_THEMSELVES if getattr(what, "name", None) == name else 1)


def _since_their_turn(history: History, position: int, known: Campaign, id: str) -> Iterator[Entry]:
    """The latest first, back to the one that ended it. For one who has no turn, that is this round and the last."""
    held: list[Entry] = []  # of a turn that may prove to be theirs
    rounds, past = 0, False
    for entry in map(history.entry, range(position, 0, -1)):
        held.append(entry)
        rounds += sum(isinstance(each, fact.RoundBegan) for each in entry.facts)
        if any(isinstance(each, fact.FightBegan) for each in entry.facts):
            break
        turns = (change[1] for change in entry.changes if change[0] == ["fight", "turn"])
        if begun := list(filter(known.has, turns)):  # nothing may change as a lurker's turn begins
            if past and begun == [id]:
                return
            yield from held
            held, past = [], True
            if rounds > 1:
                return
    yield from held


def _changed(deed: list[Report]) -> set[tuple[str, str]]:
    """Whose hit points it tells of."""
    return {(each.fact.name, each.fact.part) for each in deed if isinstance(each.fact, fact.Damaged | fact.Healed)}


def _still_news(deeds: list[list[Report]]) -> Iterator[list[Report]]:
    """The latest first. A sighting gives way to any deed of weight, and a figure to the same one changed again."""
    since: list[Report] = []
    for deed in deeds:
        sighting = any(isinstance(each.fact, fact.Sighted) for each in deed)
        if not (_changed(deed) & _changed(since) or (sighting and any(_weight(each, "") for each in since))):
            yield deed
        since += deed


def headline(history: History, position: int, known: Campaign, id: str = "") -> list[LogLine]:
    """In a fight: a deed, and the worst that came of it. Its rolls are part of it, so a broadside is one deed."""
    name = known.people[id].name if id else ""
    deeds: list[list[Report]] = [[]]
    for entry in _since_their_turn(history, position, known, id):
        heard = (each for report in entry.reports if (each := report.for_players()) and each.kind not in MILESTONES)
        deeds[-1][:0] = heard
        if entry.command.verb != "answer" and any(each.public for each in entry.reports):
            deeds.append([])
    deed = max(_still_news(deeds), key=lambda reports: sum(_weight(each, name) for each in reports))
    if not any(_weight(each, name) for each in deed):
        return []
    worst = sorted((each for each in deed[1:] if _weight(each, name)), key=lambda each: -_weight(each, name))
    told = [deed[0], *(each for each in deed[1:] if each in worst[:MOST_LINES])]
    return [LogLine(0, each.kind, each.text, each.text) for each in told]
