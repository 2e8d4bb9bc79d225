"""A number that can explain itself."""

from functools import lru_cache
from typing import NamedTuple

from attrs import frozen


class Term(NamedTuple):
    label: str
    value: int


@frozen
class Figure:
    """A DC, a bonus or a speed, as the labelled terms that add up to it."""

    terms: tuple[Term, ...] = ()

    @classmethod
    @lru_cache(maxsize=4096)
    def of(cls, value: int, label: str = "") -> "Figure":
        return cls((Term(label, value),))

    def plus(self, label: str, value: int, when: object = True) -> "Figure":
        return Figure((*self.terms, Term(label, value))) if value and when else self

    def without(self, labels: list[str]) -> "Figure":
        return Figure(tuple(term for term in self.terms if term.label not in labels))

    @property
    def total(self) -> int:
        total = 0
        for term in self.terms:  # quicker than `sum`, and every roll asks
            total += term.value
        return total

    def parts(self, *, signed: bool = False) -> str:
        """`charted 14, storm +5`; a lone term needs only its label."""
        if len(self.terms) == 1 and not signed:
            return self.terms[0].label.removeprefix("base")
        pieces = [
            f"{label} {value:+}" if signed or index else f"{label} {value}"
            for index, (label, value) in enumerate(self.terms)
        ]
        return ", ".join(piece.strip() for piece in pieces)
