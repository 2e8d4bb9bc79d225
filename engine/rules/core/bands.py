"""Tables that are read by how far a roll beat its DC."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Bands(Generic[T]):
    """Rows of (at least this much, outcome), best first."""

    def __init__(self, *rows: tuple[int, T], otherwise: T) -> None:
        self.rows, self.otherwise = rows, otherwise

    def __getitem__(self, amount: int) -> T:
        for least, outcome in self.rows:
            if amount >= least:
                return outcome
        return self.otherwise
