"""The chase that is being run."""

from typing import NamedTuple

from engine.model.campaign import Campaign
from engine.rules.chart.chases import outlook, sight


class ChaseView(NamedTuple):
    pursuer: str
    quarry: str
    gap: int
    stage: int  # the one being run
    stages: int
    caught: bool  # and a fight is on offer
    caught_at: int  # the gap, in feet
    lost_beyond: int
    outlook: str  # what speed alone will do; the players do not know the enemy's speed

    @property
    def stage_words(self) -> str:
        return "caught" if self.caught else f"stage {self.stage} of {self.stages}"


def chase_view(campaign: Campaign, *, players: bool) -> ChaseView | None:
    if not (chase := campaign.chase):
        return None
    return ChaseView(
        pursuer=campaign.ships[chase.pursuer].name,
        quarry=campaign.ships[chase.quarry].name,
        gap=chase.gap,
        stage=chase.stage,
        stages=campaign.rules.chase_stages,
        caught=chase.caught,
        caught_at=campaign.rules.chase_caught,
        lost_beyond=sight(campaign),
        outlook="" if players or chase.caught else outlook(campaign, chase),
    )
