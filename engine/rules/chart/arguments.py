"""Points of the compass and distances, as arguments."""

from engine.commands.arguments import ArgType, number
from engine.model.bearings import HIGHEST, read_distance, read_point
from engine.model.chart import POINTS

POINT = ArgType(lambda word, _: read_point(word), lambda _: POINTS)
DISTANCE = ArgType(lambda text, _: read_distance(text), takes="span")
ALTITUDE = number(0, HIGHEST, "An altitude")
