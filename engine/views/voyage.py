"""The voyage as a track of legs and a checklist."""

import re
from typing import NamedTuple

from engine.model.campaign import Campaign
from engine.model.steps import Fixing, Step
from engine.rules.core.steps import looking_at, question_for, waiting
from engine.rules.voyage.checklist import LEG_ORDER
from engine.rules.voyage.delays import time_to_go

SEEN_BY_ALL = ("rally", "shanty", "weather", "meal", "surgeon", "maintenance", "fix", "reef")


class StepView(NamedTuple):
    step: str  # as `goto` takes it
    name: str
    status: str  # done, skipped, waiting or now
    result: str


class VoyageView(NamedTuple):
    ship: str
    days: int
    legs: tuple[int, ...]  # their lengths in minutes
    legs_done: int
    under_way: bool  # in a leg, and not between two
    elapsed: int
    overdue: bool
    crew_bonus: int
    checklist: tuple[StepView, ...]
    tier: str
    origin: str
    destination: str
    to_go: int
    due: str  # the date on which that has passed
    region: str = ""
    lost: bool | None = None
    strayed: str = ""
    delays: int = 0

    @property
    def title(self) -> str:
        number = self.legs_done + 1 if self.under_way else self.legs_done
        if self.lost is None and (self.overdue or number > len(self.legs)):
            return "Overdue"
        if self.under_way:
            return f"Leg {number} of {len(self.legs)}"
        return f"{self.legs_done} of {len(self.legs)} legs sailed"


def _name(step: Step) -> str:
    if step.kind == "fix":
        return f"fix {step.about(Fixing).mishap.rpartition('-')[2]}"
    return re.sub("navigation-(.*)", r"\1 nav", step.kind)


def checklist(campaign: Campaign, *, players: bool) -> tuple[StepView, ...]:
    scene = looking_at(campaign)
    now = next((step.key for step, question in waiting(scene) if not (players and question.secret)), "")
    listed = sorted(
        (step for step in campaign.steps.values() if step.listed), key=lambda step: LEG_ORDER.index(step.kind)
    )
    return tuple(
        StepView(step.kind, _name(step), "now" if step.key == now else step.status, step.result)
        for step in listed
        if (not players or step.kind in SEEN_BY_ALL) and (step.status == "done" or question_for(scene, step))
    )


def voyage_view(campaign: Campaign, steps: tuple[StepView, ...], *, players: bool) -> VoyageView | None:
    """For the `players`, give it the campaign as they know it."""
    if not (voyage := campaign.voyage):
        return None
    leg, to_go = voyage.leg, time_to_go(campaign, voyage)
    elapsed, planned = voyage.elapsed(campaign.minutes), sum(voyage.planned)
    return VoyageView(
        ship=voyage.ship,
        days=voyage.days,
        legs=tuple(each.length for each in voyage.legs if each.length),
        legs_done=voyage.legs_done,
        under_way=bool(leg),
        elapsed=elapsed,
        overdue=elapsed > planned or (elapsed == planned and bool(leg)),
        crew_bonus=leg.shanty + leg.meal if leg else 0,
        checklist=steps,
        tier=voyage.tier,
        origin=voyage.origin,
        destination=voyage.destination,
        to_go=to_go,
        due=campaign.date(campaign.minutes + to_go),
        region=voyage.region.name,
        lost=None if players else voyage.lost,
        strayed=voyage.strayed,
        delays=sum(stretch.minutes for stretch in voyage.delays),
    )
