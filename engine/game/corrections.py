"""Changing the past: the later entries are decided again with their own dice and answers, as a new branch."""

from attrs import Factory, define, evolve

from engine.commands.registry import Command
from engine.errors import Refusal
from engine.events import apply, changes_between
from engine.events.changes import agree_on
from engine.log.entries import Entry, WorkingCopy, make_entry
from engine.log.history import History
from engine.model.campaign import Campaign
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.soundness import campaign_from
from engine.rules.core.questions import Question
from engine.rules.core.steps import looking_at, waiting
from engine.views.differences import differences
from engine.views.log import gist
from engine.work import Work

MOST_TOLD, MOST_IN_A_SUMMARY = 1000, 4  # lines of each part of a preview


@define
class Retelling:
    """The branch as it grows from the entry before `position`."""

    history: History
    seed: int
    position: int
    entries: list[Entry] = Factory(list)
    struck: list[tuple[int, int]] = Factory(list)
    dropped: list[str] = Factory(list)
    strained: list[str] = Factory(list)  # entries that stand, though the rules would now object to them
    rules_changed_at: int = 0  # the first entry that came out otherwise because a newer release decided it
    state: Plain = Factory(lambda self: self.history.state(self.position - 1), takes_self=True)
    last: Entry | None = Factory(
        lambda self: self.history.entry(self.position - 1) if self.position > 1 else None, takes_self=True
    )
    _state_then: Plain | None = None  # before the next entry to be retold, as it was played

    def decide(self, command: Command, old: Entry | None, state: Plain, *, retelling: bool = False) -> Entry:
        return make_entry(
            state,
            command,
            WorkingCopy(),
            id=self.history.next_id + len(self.entries),
            parent=self.last,
            seed=self.seed,
            origin=old.origin if old else 0,
            time=old.time if old else "",
            dice=old.dice if old else (),
            draft=True,
            retelling=retelling,
        )

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.state, self.last = apply(self.state, entry.changes), entry

    def again(self, old: Entry, state: Plain, state_then: Plain) -> Entry | Refusal:
        """A roll that is newly needed holds nothing up, but what the DM overruled is overruled in the same way."""
        unforeseen = [key for key in state["steps"] if key not in state_then["steps"] or key in old.command.unforeseen]
        try:
            return self.decide(
                evolve(old.command, unforeseen=unforeseen), old, state, retelling=not old.command.overruled
            )
        except Refusal as refusal:
            return refusal

    def retell(self, position: int) -> None:
        """Where today's rules would decide an entry otherwise, it stands as it was unless the correction touches it."""
        old = self.history.entry(position)
        before, after = self._state_then or self.history.state(position - 1), self.history.state(position)
        if self.entries and not self._state_then:
            before = _with_defaults(before)
        new = self.again(old, self.state, before)
        uncorrected = new if self.state == before else self.again(old, before, before)
        today = before if isinstance(uncorrected, Refusal) else apply(before, uncorrected.changes)
        self._state_then = after = after if today == after else _with_defaults(after)
        if isinstance(uncorrected, Refusal) or today != after:
            changes = list(changes_between(before, after))
            todays = [] if isinstance(uncorrected, Refusal) else uncorrected.changes
            of_old_rules = [change for change in changes if change not in todays]
            if _outcome(new) == _outcome(uncorrected) and agree_on(of_old_rules, before, self.state):
                id, parent = self.history.next_id + len(self.entries), self.last.id if self.last else 0
                new = evolve(old, id=id, parent=parent, changes=changes, draft=True)
            elif differences(campaign_from(today), campaign_from(after), weighty=True):
                self.rules_changed_at = self.rules_changed_at or position
        if isinstance(new, Refusal):
            self.strike(old)
            self.dropped.append(f"Entry {position} ({_named(old)}) no longer applies. {new}")
        else:
            self.add(new)
            before_it = [] if isinstance(uncorrected, Refusal) else uncorrected.waived
            stands = f"Entry {position} ({_named(old)}) stands, though it is now against the rules."
            self.strained += [f"{stands} {reason}" for reason in new.waived if reason not in before_it]

    def strike(self, old: Entry) -> None:
        self.struck.append((self.last.origin if self.last else 0, old.id))

    def go_on(self, start: int) -> Work[None]:
        positions = range(start, len(self.history) + 1)
        for position in positions:
            yield (position - start) / len(positions)
            self.retell(position)

    def preview(self) -> tuple[list[str], list[str]]:
        """What would change, what no longer applies, and which rolls are newly needed: in full, and summed up."""
        before, after = self.history.campaign(len(self.history)), campaign_from(self.state)
        asked, to_ask = ({step.key: each for step, each in waiting(looking_at(state))} for state in (before, after))
        needed = [f"Now needed: {_called(each)}." for key, each in to_ask.items() if key not in asked]
        needed += [f"No longer asked: {_called(each)}." for key, each in asked.items() if key not in to_ask]
        parts = differences(before, after) or ["No number changes."], self.dropped + self.strained, needed
        since = self.rules_changed_at
        blame = (
            [f"The rules have changed since entry {since} was made, so part of this is their doing."] if since else []
        )
        full, short = ([line for part in parts for line in _few(part, most)] for most in (MOST_TOLD, MOST_IN_A_SUMMARY))
        return full + blame, short + blame


def _with_defaults(state: Plain) -> Plain:
    """With any field that the model has gained since it was stored."""
    return to_plain(from_plain(state, Campaign))


def _outcome(decided: Entry | Refusal) -> object:
    return str(decided) if isinstance(decided, Refusal) else (decided.changes, decided.reports)


def _called(question: Question) -> str:
    who = f"{question.who.doer}, " if question.who else ""
    return who + question.title.rstrip("?")


def _named(entry: Entry) -> str:
    """A bare answer says little without its question."""
    return gist(entry).removesuffix(".") if entry.command.answers else entry.line


def _few(lines: list[str], most: int) -> list[str]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], f"And {len(lines) - most:,} more."]
