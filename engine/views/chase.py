"""The chase that is being run."""

from attrs import frozen

from engine.model.campaign import Campaign
from engine.rules.chart.chases import outlook, sight


@frozen
class ChaseView:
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
    def sentence(self) -> str:
        """`Widow is 2,580 ft astern of Petrel · stage 2 of 6 · on speed alone: in cannon range in 10 minutes`"""
        gap = f"{self.pursuer} is {self.gap:,} ft astern of {self.quarry}"
        stage = "caught" if self.caught else f"stage {self.stage} of {self.stages}"
        return " · ".join([gap, stage, *([f"on speed alone: {self.outlook}"] if self.outlook else [])])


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
