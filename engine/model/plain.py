"""The model as plain JSON data, which is how a save holds it."""

from typing import Any, TypeVar, get_origin

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from engine.model.ship import PART_KINDS, Part

T = TypeVar("T")
Plain = dict[str, Any]

_converter = Converter(detailed_validation=False)
_to_part = {sort: make_dict_structure_fn(sort, _converter) for sort in set(PART_KINDS.values())}
_from_part = {sort: make_dict_unstructure_fn(sort, _converter) for sort in _to_part}
_converter.register_unstructure_hook_func(lambda kind: get_origin(kind) in (tuple,), list)  # JSON has no tuples
_converter.register_structure_hook(Part, lambda data, _: _to_part[sort := PART_KINDS[data["kind"]]](data, sort))
_converter.register_unstructure_hook(Part, lambda part: _from_part[type(part)](part))


def to_plain(thing: object) -> Plain:
    plain: Plain = _converter.unstructure(thing)
    return plain


def from_plain(data: Plain, kind: type[T]) -> T:
    """A new object that shares nothing mutable with `data`."""
    return _converter.structure(data, kind)
