"""What happened, in the words of the log."""

from typing import Literal, NamedTuple

from engine.events.facts import Fact, Rolled, veiled

# An aside is talk about the table and not about the ship: a hint, a skipped step, a change to one roll.
ReportKind = Literal[
    "deed", "roll", "harm", "boon", "warning", "ruling", "note", "aside", "turn", "round", "fight", "leg", "voyage"
]
MILESTONES = ("voyage", "leg", "fight", "round", "turn")


class Report(NamedTuple):
    kind: ReportKind
    text: str
    public: str = ""  # what the players are told; with none, the report is secret
    fact: Fact | None = None

    def for_players(self) -> "Report | None":
        if not self.public:
            return None
        if self.fact and (self.public != self.text or isinstance(self.fact, Rolled)):
            return Report(self.kind, self.public, self.public, veiled(self.fact))
        return self._replace(text=self.public)
