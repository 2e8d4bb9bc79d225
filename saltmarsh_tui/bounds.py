"""Keeping a size or a position within limits."""


def clamp(value: int, low: int, high: int) -> int:
    """Where the limits cross, `high` wins: it is usually the room that there is."""
    return min(max(value, low), high)
