"""Following a bearing across a drawing, where y runs down."""

from math import cos, radians, sin


def toward(start: tuple[float, float], bearing: float, distance: float) -> tuple[float, float]:
    """The bearing is in degrees, clockwise from north."""
    return start[0] + distance * sin(radians(bearing)), start[1] - distance * cos(radians(bearing))
