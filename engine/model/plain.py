"""The model as plain JSON data, which is how a save holds it."""

from collections.abc import Callable
from types import NoneType
from typing import Any, TypeVar, get_args, get_origin

from attrs import evolve, fields_dict, has
from cattrs import Converter
from cattrs.fns import identity
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from engine.model.ability import Ability, Needs, Outcome
from engine.model.modifier import Modifier
from engine.model.ship import PART_KINDS, Part
from engine.model.steps import DETAILS, Details

T = TypeVar("T")
Plain = dict[str, Any]


def _is_tuple(kind: object) -> bool:
    return get_origin(kind) is tuple


def _is_dict(kind: object) -> bool:
    return get_origin(kind) is dict


def _is_flat(kind: object) -> bool:
    """Such as `list[str]` or `int | None`."""
    return bool(get_args(kind)) and {str, int, float, bool, NoneType}.issuperset(get_args(kind))


def _copier(kind: Any) -> Callable[[Any], Any]:
    """cattrs' own would visit every item, in each entry."""
    container = get_origin(kind)
    return container if container in (list, dict) else identity


def _dict_reader(kind: object) -> Callable[[Plain, object], Plain]:
    """cattrs' own would first compile a reader for the values, and most campaigns have none of many kinds."""
    _, of = get_args(kind)

    def read(plain: Plain, _: object) -> Plain:
        if plain == {}:
            return {}
        reader = _converter.get_structure_hook(of)
        return {key: reader(each, of) for key, each in plain.items()}

    return read


_converter = Converter(detailed_validation=False, forbid_extra_keys=True)  # a stored figure is never dropped
_converter.register_structure_hook(Details | None, lambda plain, _: plain and DETAILS.from_plain(plain))
_converter.register_unstructure_hook(Details | None, lambda details: details and DETAILS.to_plain(details))
_converter.register_structure_hook_factory(_is_dict, _dict_reader)
_converter.register_unstructure_hook_factory(_is_flat, _copier)
_converter.register_unstructure_hook_func(_is_tuple, list)  # JSON has no tuples
# An ability uses few of the many terms, so only those are stored, and their defaults are save format.
_converter.register_unstructure_hook_factory(
    lambda sort: sort in (Ability, Outcome, Needs, Modifier),
    lambda sort: make_dict_unstructure_fn(sort, _converter, _cattrs_omit_if_default=True),
)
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


def updated(thing: Any, before: Any, after: Any, kind: Any) -> Any:
    """As `from_plain(after, kind)`, but wherever `after` shares its data with `before`, it shares that of `thing`."""
    if after is before:
        return thing
    if _is_dict(kind):
        _, of = get_args(kind)
        kept = thing.keys() & before.keys()
        return {
            key: updated(thing[key], before[key], each, of) if key in kept else from_plain(each, of)
            for key, each in after.items()
        }
    fields = fields_dict(type(thing)) if has(type(thing)) else {}
    if fields and before and after and before.keys() == after.keys() == fields.keys():
        changed = (name for name in fields if after[name] is not before[name])
        new = {name: updated(getattr(thing, name), before[name], after[name], fields[name].type) for name in changed}
        return evolve(thing, **new)
    return from_plain(after, kind)
