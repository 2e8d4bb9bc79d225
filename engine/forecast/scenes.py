"""The scenes of one run, which all change the same campaign and roll from the same cup."""

from collections.abc import Iterator

from engine.dice import Cup
from engine.errors import Refusal
from engine.model.campaign import Campaign
from engine.rules.core.scene import Scene

MOST_SCENES = 200_000  # far more than the longest voyage or fight takes


def scenes_of(campaign: Campaign, cup: Cup) -> Iterator[Scene]:
    for origin in range(-1, -MOST_SCENES, -1):  # ids that no real entry has
        yield Scene(campaign, cup, origin, silent=True)
    raise Refusal("There is no forecast: as things stand, it never ends.")
