"""The model as plain JSON data, which is how a save holds it."""

from typing import Any, TypeVar, get_origin

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from engine.model.ship import PART_KINDS, Part
from engine.model.steps import DETAILS, Details

T = TypeVar("T")
Plain = dict[str, Any]


def _is_tuple(kind: object) -> bool:
    return get_origin(kind) is tuple


_converter = Converter(detailed_validation=False, forbid_extra_keys=True)  # a stored figure is never dropped
_converter.register_structure_hook(Details | None, lambda plain, _: plain and DETAILS.from_plain(plain))
_converter.register_unstructure_hook(Details | None, lambda details: details and DETAILS.to_plain(details))
_converter.register_unstructure_hook_func(_is_tuple, list)  # JSON has no tuples
_to_part = {sort: make_dict_structure_fn(sort, _converter) for sort in set(PART_KINDS.values())}
_from_part = {sort: make_dict_unstructure_fn(sort, _converter) for sort in _to_part}


def _part(data: Plain, _: object) -> Part:
    sort = PART_KINDS[data["kind"]]
    return _to_part[sort](data, sort)


_converter.register_structure_hook(Part, _part)
_converter.register_unstructure_hook(Part, lambda part: _from_part[type(part)](part))


def to_plain(thing: object) -> Plain:
    plain: Plain = _converter.unstructure(thing)
    return plain


def from_plain(data: Plain, kind: type[T]) -> T:
    """A new object that shares nothing mutable with `data`."""
    return _converter.structure(data, kind)
