"""A save of format 1 has no facts. These are the signs by which the captain's log still knows what happened in one."""

from collections.abc import Mapping, Sequence


def is_sighting(verb: str, args: Mapping[str, object]) -> bool:
    """An enemy was seen as soon as she was added."""
    return verb == "ship add" and bool(args.get("enemy"))


def is_collision(facts: Sequence[object], bill_before: int, bill_after: int) -> bool:
    """With no facts to tell of one, there is only the rise in her repair bill."""
    return not facts and bill_after > bill_before
