"""Changing the past: the later entries are decided again with their own dice and answers, as a new branch."""

from attrs import Factory, define, evolve

from engine.commands.registry import Command
from engine.errors import Refusal
from engine.events import apply
from engine.log.entries import Entry, make_entry
from engine.log.history import History
from engine.model.campaign import Campaign
from engine.model.plain import Plain, from_plain
from engine.rules.core.questions import Question
from engine.rules.core.scene import doer
from engine.rules.core.steps import looking_at, waiting
from engine.views.differences import differences
from engine.views.log import gist


@define
class Retelling:
    """The branch as it grows from the entry before `position`."""

    history: History
    seed: int
    position: int
    entries: list[Entry] = Factory(list)
    struck: list[tuple[int, int]] = Factory(list)
    dropped: list[str] = Factory(list)
    state: Plain = Factory(lambda self: self.history.state(self.position - 1), takes_self=True)
    last: Entry | None = Factory(
        lambda self: self.history.entry(self.position - 1) if self.position > 1 else None, takes_self=True
    )

    def add(self, command: Command, line: str, old: Entry | None = None, *, retelling: bool = False) -> Entry:
        entry = make_entry(
            self.state,
            command,
            line,
            id=self.history.next_id + len(self.entries),
            parent=self.last,
            seed=self.seed,
            origin=old.origin if old else 0,
            time=old.time if old else "",
            dice=old.dice if old else (),
            draft=True,
            retelling=retelling,
        )
        self.entries.append(entry)
        self.state, self.last = apply(self.state, entry.changes), entry
        return entry

    def retell(self, position: int) -> Entry:
        """A roll that is newly needed holds nothing up, but what the DM overruled is overruled in the same way."""
        old, steps_then = self.history.entry(position), self.history.state(position - 1)["steps"]
        unforeseen = [key for key in self.state["steps"] if key not in steps_then or key in old.command.unforeseen]
        return self.add(evolve(old.command, unforeseen=unforeseen), old.line, old, retelling=not old.command.overruled)

    def strike(self, old: Entry) -> None:
        self.struck.append((self.last.origin if self.last else 0, old.id))

    def go_on(self, start: int) -> None:
        for position in range(start, len(self.history) + 1):
            try:
                self.retell(position)
            except Refusal as refusal:
                old = self.history.entry(position)
                self.strike(old)
                self.dropped.append(f"Entry {position} ({_named(old)}) no longer applies. {refusal}")

    def preview(self) -> list[str]:
        """What would change, what no longer applies, and which rolls are newly needed."""
        before, after = self.history.campaign(len(self.history)), from_plain(self.state, Campaign)
        asked = {step.key for step, _ in waiting(looking_at(before))}
        needed = [_now_needed(question) for step, question in waiting(looking_at(after)) if step.key not in asked]
        lines = [*(differences(before, after) or ["No figure changes."]), *_few(self.dropped), *_few(needed)]
        if differing := rules_have_changed(self.history, self.seed, self.position):
            lines.append(f"The rules have changed since entry {differing} was made, so part of this is their doing.")
        return lines


def _now_needed(question: Question) -> str:
    who = f"{doer(question.who)}, " if question.who else ""
    return f"Now needed: {who}{question.title.rstrip('?')}."


def _named(entry: Entry) -> str:
    """Its line; a bare answer also needs the question."""
    question, colon, _ = gist(entry).partition(": ")
    return f"{question}: {entry.line}" if entry.command.answers and colon else entry.line


def _few(lines: list[str], most: int = 40) -> list[str]:
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"And {len(lines) - most:,} more."]


def rules_have_changed(history: History, seed: int, position: int) -> int:
    """The first entry from there on that would not be decided today as it was then, or 0."""
    again = Retelling(history, seed, position)
    for at in range(position, len(history) + 1):
        try:
            again.retell(at)
        except Refusal:
            return at
        if again.state != history.state(at):
            return at
    return 0
