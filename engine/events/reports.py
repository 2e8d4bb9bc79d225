"""What happened, in the words of the log."""

from typing import Literal, NamedTuple

Kind = Literal["deed", "roll", "harm", "boon", "warning", "ruling", "note", "turn", "round", "fight", "leg", "voyage"]
MILESTONES = ("voyage", "leg", "fight", "round", "turn")


class Report(NamedTuple):
    kind: Kind
    text: str
    public: str = ""  # what the players are told; with none, the report is secret
