"""A campaign open for play, or for reading."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from attrs import Factory, frozen

from engine.commands.parser import checked_line
from engine.commands.registry import VERBS, Command
from engine.errors import Refusal
from engine.events import apply
from engine.folders import data_folder
from engine.log.entries import Entry, make_entry
from engine.log.history import History
from engine.log.savefile import SaveFile
from engine.model.campaign import Campaign
from engine.model.plain import Plain, from_plain
from engine.rules.deciding import resolve
from engine.views.table import View, view_of

AFTER_THE_FACT = re.compile(r"[+\-−]\s*\d")


class Moment:
    """The campaign after some entry, and its views, each built when it is first wanted."""

    def __init__(self, campaign: Campaign, entry: int) -> None:
        self.campaign = campaign  # to read; entries work on copies
        self.entry = entry
        self._views: dict[bool, View] = {}

    def view(self, *, players: bool = False) -> View:
        if players not in self._views:
            self._views[players] = view_of(self.campaign, self.entry, players=players)
        return self._views[players]

    @classmethod
    def tried(cls, state: Plain, entry: int) -> Self:
        """A state that cannot be drawn must never be written, or the save would not open again."""
        moment = cls(from_plain(state, Campaign), entry)
        for players in (False, True):
            moment.view(players=players)
        return moment


@frozen
class Plan:
    """What a line would write, and what there is to say about it."""

    records: list[dict[str, Any]] = Factory(list)
    told: list[str] = Factory(list)
    public: list[str] = Factory(list)  # the part of it that players may hear
    previewed: bool = False  # the dashboard shows it, and asks, before it is written
    leads_to: Moment | None = None

    @property
    def message(self) -> str:
        return "\n".join(self.told)


class Game:
    def __init__(self, save: SaveFile) -> None:
        self.save = save
        self.seed = save.seed
        self.reach: list[Path] | None = None  # the only folders that a command may read from, if limited
        self.history = History(save.lines)
        self.now = self.moment(len(self.history))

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

    def submit(self, line: str) -> Plan:
        plan = self.plan(line)
        self.commit(plan)
        return plan

    def plan(self, line: str) -> Plan:
        """Work out what a line would do."""
        with refusing_faults(line):
            line = checked_line(line)
            command = self.resolve(line, self.campaign)
            verb = VERBS[command.verb]
            if verb.on_log:
                plan: Plan = verb.run(self, *verb.arguments(command, self.campaign))
                return plan
            return self.plan_entry(command, line)

    @staticmethod
    def resolve(line: str, campaign: Campaign) -> Command:
        return resolve(f"add {line}" if AFTER_THE_FACT.match(line) else line, campaign)

    @property
    def last(self) -> Entry | None:
        return self.history.entry(len(self.history)) if self.history.line else None

    def plan_entry(self, command: Command, line: str) -> Plan:
        state = self.history.state(len(self.history))
        with refusing_faults(line):
            entry = make_entry(state, command, line, id=self.history.next_id, parent=self.last, seed=self.seed)
            after = Moment.tried(apply(state, entry.changes), len(self.history) + 1)
        told = [report.text for report in entry.reports] or ["Done."]
        public = [report.public for report in entry.reports if report.public]
        return Plan([entry.record()], told, public, leads_to=after)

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
            self.history = History(self.save.lines)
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
