"""What someone can do with their turn, for a player to read."""

from attrs import evolve

from engine.commands.draft import Draft
from engine.model.campaign import Campaign
from engine.rules.combat.taking_actions import open_to
from engine.rules.core.roster import at_helm, holds
from engine.rules.doable import Doable
from engine.words import capital

AT_THE_HELM = ("turn", "rush", "about", "ram")
ANYONES = ("break-free", "douse", "stabilise", "bail", "patch", "load", "aim", "fire")


def actions_of(known: Campaign, id: str) -> dict[str, str]:
    """By title, a line on each. Until their turn comes they are taken to have their actions, as they then will."""
    person, fight = known.people[id], known.fight
    if fight and fight.turn != id:
        known = evolve(known, fight=evolve(fight, spent=fight.spent | {id: []}))
    deck = known.ship_of(person)
    steers = deck and (at_helm(known, deck) is person if fight else holds(deck, person, "pilot"))
    verbs = [*(action.id for action in open_to(known, person)), *(AT_THE_HELM if steers else ())]
    drafts = [Draft.begin(known, verb, by=person, players=True) for verb in (*verbs, *(ANYONES if fight else ()))]
    doable = filter(Doable(known).allows, drafts) if fight else drafts
    return {capital(each.verb.label): each.verb.summary.removeprefix(f"{each.verb.label}. ") for each in doable}
