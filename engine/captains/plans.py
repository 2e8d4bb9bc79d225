"""What someone means to do with their turn."""

from typing import NamedTuple

from attrs import Factory, define

from engine.commands.draft import Draft
from engine.commands.registry import Command
from engine.model.campaign import Actor, Campaign, Target
from engine.model.ship import Ship
from engine.rules.combat.taking_actions import ROLE_ACTIONS, Attempt
from engine.rules.core.steps import looking_at
from engine.rules.crew.actions import actions_left


class Deed(NamedTuple):
    """A command still to be given, and its words: `turn`, `to port`, `to bring 4 cannons to bear`."""

    verb: str
    values: dict[str, object]
    act: str = ""  # none for one that goes without saying
    what: str = ""
    why: str = ""
    rethink: bool = False  # what comes after it depends on how it turns out
    by: Actor | None = None  # if not whoever's turn it is

    def command(self, campaign: Campaign) -> Command:
        return Draft.begin(campaign, self.verb, by=self.by).giving(**self.values).command()


END_TURN = Deed("next", {})


@define
class TurnPlan:
    campaign: Campaign
    actor: Actor
    actions: int = Factory(lambda self: actions_left(self.campaign, self.actor), takes_self=True)  # not yet given out
    deeds: list[Deed] = Factory(list)
    ending: Deed = END_TURN
    shot_used: int = 0

    def add(self, deed: Deed, actions: int = 1) -> None:
        self.deeds.append(deed)
        self.actions -= actions

    def repeat(self, verb: str, each: list[dict[str, object]], what: str = "", why: str = "") -> None:
        """One action for each, while there are any. The first has the words for them all."""
        for number, values in enumerate(each[: self.actions]):
            self.add(Deed(verb, values) if number else Deed(verb, values, verb, what, why))

    def role_action(self, verb: str, ship: Ship, why: str, target: dict[str, Target]) -> None:
        """Add it, if there is an action for it and the rules have nothing against it."""
        campaign, action = self.campaign, ROLE_ACTIONS[verb]
        if not (self.actions and campaign.rules.officers):
            return
        if not Attempt(looking_at(campaign), action, ship, self.actor, list(target.values())).objection:
            self.add(Deed(verb, dict(target), "try" if action.check else "use", action.name, why))
