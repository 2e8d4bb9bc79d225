"""Changes carry outcomes, so applying them needs no rule, and no later rule can alter the past."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.model.plain import Plain

Change = list[Any]  # [path, value] sets a stored figure, and [path] removes one


def changes_between(before: Plain, after: Plain, path: tuple[str, ...] = ()) -> Iterator[Change]:
    for key in before:
        if key not in after:
            yield [[*path, key]]
    for key, new in after.items():
        if key in before and before[key] == new:
            continue
        if isinstance(new, dict) and isinstance(before.get(key), dict):
            yield from changes_between(before[key], new, (*path, key))
        else:
            yield [[*path, key], new]


def apply(state: Plain, changes: Iterable[Change]) -> Plain:
    """The next state. It shares all that did not change with `state`, which is left as it was."""
    state = state.copy()
    for change in changes:
        *parents, key = change[0]
        node = state
        for parent in parents:
            child = node[parent] = node[parent].copy()
            node = child
        if len(change) == 2:
            node[key] = change[1]
        else:
            del node[key]
    return state


def agree_on(changes: Iterable[Change], one: Plain, other: Plain) -> bool:
    """Whether two states hold the same in every place that the changes would write to."""

    def held(state: Any, path: list[str]) -> tuple[int, Any]:
        for depth, key in enumerate(path):
            if not isinstance(state, dict) or key not in state:
                return depth, isinstance(state, dict)
            state = state[key]
        return len(path), state

    return all(held(one, change[0]) == held(other, change[0]) for change in changes)
