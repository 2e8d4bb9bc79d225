"""An entry: one command, the dice that it rolled, and its events."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any

from attrs import asdict, field, frozen
from attrs.filters import exclude

from engine.commands.registry import Command
from engine.dice import Cup
from engine.errors import Unsound
from engine.events import Change, Report, apply, changes_between
from engine.events.facts import FACTS, Fact
from engine.log.formats import upgraded_command, upgraded_fact
from engine.log.lines import FORMAT
from engine.model.campaign import Campaign
from engine.model.plain import Plain, from_plain, to_plain, updated
from engine.model.soundness import put_right
from engine.rules.core.questions import Guess
from engine.rules.core.scene import Scene
from engine.rules.deciding import decide


@frozen
class Entry:
    id: int
    parent: int
    origin: int  # its id when it was first made; a correction gives it a new id, and keeps this
    time: str
    command: Command
    dice: list[tuple[int, int]]  # sides and face
    reports: list[Report]
    changes: list[Change]  # to the state as its own format holds it
    check: str = ""  # the last one that it settled, which `+4` adds to
    draft: bool = False  # part of a correction or of `auto`, and nothing until a later line moves the head to it
    # These two are the scene's, for whoever has just decided it. They are not saved.
    guessed: list[Guess] = field(factory=list, eq=False)
    waived: list[str] = field(factory=list, eq=False)

    @property
    def line(self) -> str:
        return self.command.line

    @property
    def facts(self) -> list[Fact]:
        return [report.fact for report in self.reports if report.fact]

    def record(self) -> dict[str, Any]:
        facts = [[index, FACTS.to_plain(report.fact)] for index, report in enumerate(self.reports) if report.fact]
        return {
            "id": self.id,
            "format": FORMAT,
            "parent": self.parent,
            **({"draft": True} if self.draft else {}),
            "origin": self.origin,
            "time": self.time,
            "line": self.line,
            "command": asdict(self.command, filter=exclude("line")),
            "dice": self.dice,
            **({"check": self.check} if self.check else {}),
            # True stands for a public sentence that is the same as the DM's, as most are.
            "reports": [[kind, text, True if public == text else public] for kind, text, public, _ in self.reports],
            **({"facts": facts} if facts else {}),
            "changes": self.changes,
        }

    @classmethod
    @lru_cache(maxsize=64)  # the log shows the same few again after every key
    def read(cls, line: bytes) -> "Entry":
        record = json.loads(line)
        format = record.get("format", 1)
        facts = {index: FACTS.from_plain(upgraded_fact(fact, format)) for index, fact in record.get("facts", ())}
        return cls(
            **{name: record[name] for name in ("id", "parent", "origin", "time", "changes")},
            command=Command(**upgraded_command(record["command"], format), line=record["line"]),
            dice=[(sides, face) for sides, face in record["dice"]],
            reports=[
                Report(kind, text, text if public is True else public, facts.get(index))
                for index, (kind, text, public) in enumerate(record["reports"])
            ],
            check=record.get("check", ""),
            draft="draft" in record,
        )


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class WorkingCopy:
    """The campaign that rules change. One entry leaves it for the next, since copying costs more than most rules."""

    _left: tuple[Plain, Campaign] | None = None

    def take(self, state: Plain) -> tuple[Campaign, list[str]]:
        """Also says what had to be put right. It is not kept meanwhile, since a refusal leaves it half changed."""
        left, self._left = self._left, None
        if left and left[0] == state:
            return left[1], []
        campaign = updated(left[1], left[0], state, Campaign) if left else from_plain(state, Campaign)
        return campaign, put_right(campaign)

    def leave(self, campaign: Campaign, before: Plain, changes: list[Change]) -> None:
        """What changed is read back, so that the next rule finds it just as a reopened save would give it."""
        after = apply(before, changes)
        self._left = after, updated(campaign, before, after, Campaign)


def make_entry(
    state: Plain,
    command: Command,
    working: WorkingCopy,
    *,
    id: int,
    parent: Entry | None,
    seed: int,
    origin: int = 0,
    time: str = "",
    dice: Iterable[tuple[int, int]] = (),
    draft: bool = False,
    retelling: bool = False,
) -> Entry:
    """Decide a command on a private copy of the state. Dice follow from the entry before, so undo does not reroll."""
    cup = Cup(f"{seed}:{parent.origin if parent else 0}:{command.answers}", dice)
    campaign, mended = working.take(state)
    scene = Scene(campaign, cup, origin or id, retelling=retelling)
    for flaw in mended:
        scene.tell_dm(f"Put right, since the save had it so: {flaw}.", "aside")
    decide(scene, command)
    if flaws := put_right(campaign):
        raise Unsound(f"That is not done, since it would leave the game broken: {flaws[0]}. Nothing has changed.")
    changes = list(changes_between(state, to_plain(campaign)))
    working.leave(campaign, state, changes)
    return Entry(
        id=id,
        parent=parent.id if parent else 0,
        origin=origin or id,
        time=time or now(),
        command=command,
        dice=cup.rolled,
        reports=scene.reports,
        changes=changes,
        check=scene.last_check,
        draft=draft,
        guessed=scene.guessed,
        waived=scene.waived,
    )
