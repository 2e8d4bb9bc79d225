"""A campaign open for play, or for reading."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from attrs import Factory, frozen

from engine.commands.registry import Command, verb_named
from engine.errors import Refusal
from engine.events import apply
from engine.folders import data_folder
from engine.log.entries import Entry, WorkingCopy, make_entry
from engine.log.history import History
from engine.log.savefile import SaveFile
from engine.model.campaign import Campaign
from engine.model.plain import updated
from engine.rules.core.questions import Guess
from engine.rules.deciding import resolve
from engine.views.log import brief, weighty
from engine.work import Work, finish

if TYPE_CHECKING:
    from engine.views.table import View


class Moment:
    """The campaign after some entry, and its views, each built when it is first wanted."""

    def __init__(self, campaign: Campaign, entry: int) -> None:
        self.campaign = campaign  # only to read: it shares what did not change with the moment before
        self.entry = entry
        self.tried: tuple[Command, Plan] | None = None  # a desk may try a command before it plays it
        self._views: dict[bool, View] = {}

    def view(self, *, players: bool = False) -> "View":
        if players not in self._views:
            from engine.views.table import view_of  # a forecast draws nothing

            self._views[players] = view_of(self.campaign, self.entry, players=players)
        return self._views[players]

    @cached_property
    def intent(self) -> str:
        """What a captain would do with the turn in hand."""
        from engine.captains import intent  # not at launch

        return intent(self.campaign)

    def followed_by(self, campaign: Campaign, entry: int) -> "Moment":
        """A state that cannot be drawn must never be written, so the DM's view is tried, and any other in use."""
        moment = Moment(campaign, entry)
        for players in {False, *self._views}:
            moment.view(players=players)
        return moment


@frozen
class Plan:
    """What a command would write, and what there is to say about it."""

    records: list[dict[str, Any]] = Factory(list)
    told: list[str] = Factory(list)
    public: list[str] = Factory(list)  # the part of it that players may hear
    previewed: bool = False  # the dashboard shows it, and asks, before it is written
    leads_to: Moment | None = None
    brief: list[str] = Factory(lambda self: self.told, takes_self=True)  # `told`, without the working of its rolls
    guessed: list[Guess] = Factory(list)
    weighty: list[str] = Factory(list)  # the part of `brief` that matters most

    @property
    def message(self) -> str:
        return "\n".join(self.told)


class Game:
    def __init__(self, save: SaveFile) -> None:
        self.save = save
        self.seed = save.seed
        self.reach: list[Path] | None = None  # the only folders that a command may read from, if limited
        self.history = History(save.lines, save.header)
        self.now = self.moment(len(self.history))
        self.working = WorkingCopy()

    @classmethod
    def open(cls, path: Path, *, write: bool = True, seed: int | None = None) -> Self:
        """A writer creates the save if need be."""
        save = SaveFile.open_or_create(path, seed) if write else SaveFile.open(path, write=False)
        try:
            game = cls(save)
        except Refusal:
            save.close()
            raise
        game.seed = save.seed if seed is None else seed
        return game

    def reopened(self) -> Self:
        """The game as its file now has it. This one is closed, unless that is refused."""
        self.open(self.save.path, write=False)
        self.close()
        return self.open(self.save.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.save.close()

    @property
    def campaign(self) -> Campaign:
        return self.now.campaign

    def moment(self, position: int) -> Moment:
        return Moment(self.history.campaign(position), position)

    def warnings(self) -> list[str]:
        """What the save file has to say, once."""
        said = self.save.warnings.copy()
        self.save.warnings.clear()
        return said

    def read(self, line: str, *, players: bool = False) -> Command:
        """The command that a typed line means now. With `players`, an answer is to the question that they can see."""
        with refusing_faults(line):
            return resolve(line, self.campaign, players=players)

    def submit(self, command: Command) -> Plan:
        plan = self.plan(command)
        self.commit(plan)
        return plan

    def plan(self, command: Command) -> Plan:
        """Work out what a command would do. Nothing is written."""
        return finish(self.planning(command))

    def planning(self, command: Command) -> Work[Plan]:
        """The same, a piece at a time: a correction far back takes a while."""
        with refusing_faults(command.line):
            verb = verb_named(self.campaign, command.verb)
            if not verb.on_log:
                if not (self.now.tried and self.now.tried[0] is command):
                    self.now.tried = command, self._plan_entry(command)
                return self.now.tried[1]
            planned: Plan | Work[Plan] = verb.run(self, *verb.arguments(command, self.campaign))
            return planned if isinstance(planned, Plan) else (yield from planned)

    @property
    def last(self) -> Entry | None:
        return self.history.entry(len(self.history)) if self.history.line else None

    def _plan_entry(self, command: Command) -> Plan:
        state = self.history.state(len(self.history))
        entry = make_entry(state, command, self.working, id=self.history.next_id, parent=self.last, seed=self.seed)
        campaign = updated(self.campaign, state, apply(state, entry.changes), Campaign)
        after = self.now.followed_by(campaign, len(self.history) + 1)
        told = [report.text for report in entry.reports] or ["Done."]
        public = [report.public for report in entry.reports if report.public]
        briefly = [brief(report) for report in entry.reports] or told
        news = [brief(report) for report in entry.reports if weighty(report)]
        return Plan([entry.record()], told, public, leads_to=after, brief=briefly, guessed=entry.guessed, weighty=news)

    def move(self, head: int, why: str, *, after: int = 0, **more: Any) -> dict[str, Any]:
        """The record that moves the head, to follow `after` other new records."""
        return {"id": self.history.next_id + after, "head": head, "was": self.history.head, "why": why, **more}

    def commit(self, plan: Plan) -> None:
        if plan.records:
            self.save.append(plan.records)
            self._catch_up(plan.leads_to)

    def refresh(self) -> bool:
        """For a reader: take in what the writer has added. Returns whether there was anything."""
        if changed := self.save.refresh():
            self._catch_up()
        return changed

    def _catch_up(self, now: Moment | None = None) -> None:
        if self.save.lines is not self.history.lines:
            self.history = History(self.save.lines, self.save.header)
        self.history.catch_up()
        self.now = now or self.moment(len(self.history))


@contextmanager
def refusing_faults(doing: str) -> Iterator[None]:
    """A fault in a rule refuses the line, and never ends the evening."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        raise Refusal(report_fault(doing)) from error


def report_fault(doing: str) -> str:
    """Log the exception being handled for a bug report, and give the sentence that says so."""
    log = data_folder() / "errors.log"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {doing!r}\n{traceback.format_exc()}\n")
    return f"Saltmarsh hit a fault of its own, and nothing was changed. For a bug report, the details are in {log}"
