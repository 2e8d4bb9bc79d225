"""What came and went. It is read from the log, so it follows every undo and correction."""

from collections.abc import Iterator

from engine.events.facts import Booked
from engine.log.history import History


def ledger(history: History) -> Iterator[Booked]:
    """The latest first."""
    return (fact for entry in history.telling_of(Booked) for fact in entry.facts[::-1] if isinstance(fact, Booked))
