"""Storing one of several kinds of record, under a name that stays the same whatever its class is called."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")
TAG = "is"


# cattrs' tagged unions would store the tag last, and take some 20 ms of every launch to set up.
class Tagged(Generic[T]):
    """For named tuples of plain values. A field at its default is left out, so defaults are save format too."""

    def __init__(self, by_name: dict[str, Any]) -> None:
        self.by_name = by_name
        self._names = {sort: name for name, sort in by_name.items()}

    def to_plain(self, record: Any) -> dict[str, Any]:
        defaults = record._field_defaults
        given = {name: value for name, value in record._asdict().items() if (name, value) not in defaults.items()}
        return {TAG: self._names[type(record)]} | {k: list(v) if isinstance(v, tuple) else v for k, v in given.items()}

    def from_plain(self, plain: dict[str, Any]) -> T:
        given = {k: tuple(v) if isinstance(v, list) else v for k, v in plain.items() if k != TAG}
        record: T = self.by_name[plain[TAG]](**given)
        return record
