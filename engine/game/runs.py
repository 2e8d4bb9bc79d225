"""Several ordinary entries, each decided on the one before, that are saved together and that one undo takes back."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.commands.draft import Draft
from engine.commands.registry import Command
from engine.events import Report, apply
from engine.events.facts import Booked
from engine.game.game import Game, Plan, refusing_faults
from engine.log.entries import Entry, make_entry
from engine.model.campaign import Actor, Campaign
from engine.model.plain import updated
from engine.rules.books.purse import balance
from engine.views.log import brief


class Run:
    def __init__(self, game: Game, why: str) -> None:
        self.game, self.why = game, why
        self.campaign, self.state = game.campaign, game.history.state(len(game.history))
        self.origins = _origins_undone(game, why)
        self.entries: list[Entry] = []

    def give(self, command: Command) -> Entry:
        game, id = self.game, self.game.history.next_id + len(self.entries)
        parent, origin = self.entries[-1] if self.entries else game.last, next(self.origins, id)
        entry = make_entry(
            self.state, command, game.working, id=id, parent=parent, seed=game.seed, origin=origin, draft=True
        )
        before, self.state = self.state, apply(self.state, entry.changes)
        self.campaign = updated(self.campaign, before, self.state, Campaign)
        self.entries.append(entry)
        return entry

    def plan(self, told: list[str], public: list[str]) -> Plan:
        game, count = self.game, len(self.entries)
        move = game.move(self.entries[-1].id, self.why, after=count)
        after = game.now.followed_by(self.campaign, len(game.history) + count)
        return Plan([*(entry.record() for entry in self.entries), move], told or ["Done."], public, leads_to=after)


def _origins_undone(game: Game, why: str) -> Iterator[int]:
    """Dice follow from origins, so a run that is undone and asked for again keeps them, and is not rerolled."""
    history, origins = game.history, []
    id = history.undone[-1].head if history.undone and history.undone[-1].why == why else history.head
    while not history.on_line(id):
        entry = history.by_id(id)
        origins.append(entry.origin)
        id = entry.parent
    return reversed(origins)


class Errand(NamedTuple):
    """A command that a page will give. Its defaults are found when its turn comes."""

    verb: str
    values: dict[str, object]
    overruled: bool = False
    by: Actor | None = None

    def command(self, campaign: Campaign) -> Command:
        command = Draft.begin(campaign, self.verb, by=self.by).giving(**self.values).command()
        return command.overruling() if self.overruled else command


def plan_page(game: Game, errands: Sequence[Errand | Command], *, overruled: bool = False) -> Plan:
    """All of them, or a Refusal."""
    run = Run(game, "page")
    for errand in errands:
        with refusing_faults(errand.verb):
            command = errand if isinstance(errand, Command) else errand.command(run.campaign)
            command = command.overruling() if overruled else command
            if len(errands) == 1:
                return game.plan(command)
            run.give(command)
    if not run.entries:
        return Plan()
    lines = list(_by_verb(run.entries, overruled=overruled))
    told = [" ".join(each.text for each in line) for line in lines]
    public = [" ".join(each.public for each in line if each.public) for line in lines]
    return run.plan(told, list(filter(None, public)))


def _by_verb(entries: list[Entry], *, overruled: bool) -> Iterator[list[Report]]:
    """In brief, and without the page's own rulings. What the purse holds is told once, when it last changes."""
    booked = [each for entry in entries for each in entry.reports if isinstance(each.fact, Booked)]

    def shortened(report: Report) -> Report:
        stale = f" {balance(report.fact.purse)}" if isinstance(report.fact, Booked) and report != booked[-1] else ""
        return report._replace(text=brief(report).removesuffix(stale), public=report.public.removesuffix(stale))

    for _, alike in groupby(entries, lambda entry: entry.command.verb):
        reports = [each for entry in alike for each in entry.reports if each.kind != "aside"]
        if reports := [each for each in reports if overruled or each.kind != "ruling" or each.public]:
            yield list(map(shortened, reports))
