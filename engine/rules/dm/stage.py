"""The stage: ships left in port, foes not yet met, and enemies left behind."""

from collections.abc import Iterator
from itertools import groupby

from engine.commands.arguments import ArgType, Context
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import LegBegan
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person, checked_name
from engine.model.ship import Ship
from engine.rules.combat import opening, turns
from engine.rules.core.groups import group_name, roll_call, they
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on, bring_to_the_fight, take_off_stage
from engine.rules.crew.rest import LONG_REST
from engine.words import folded, listed

command = area("The stage", prepares=True)


def encounters(campaign: Campaign) -> dict[str, list[Actor]]:
    """What can be sprung, by name. A foe who is off stage in no encounter is one by themselves."""
    waiting: dict[str, list[Actor]] = {}
    for who in campaign.actors:
        if who.offstage and (who.encounter or who.unseen) and not who.down:
            waiting.setdefault(who.encounter or group_name(campaign, who), []).append(who)
    return waiting


def lying_in_wait(campaign: Campaign) -> dict[str, list[Actor]]:
    """The encounters that are still to come: not those whom the party has left behind."""
    return {name: who for name, who in encounters(campaign).items() if not all(each.left_behind for each in who)}


def _with_crew(campaign: Campaign, who: Actor) -> list[Actor]:
    aboard = [each for each in campaign.people.values() if campaign.carried_by(each) is who]
    return [*aboard, who]


def _read_encounter_name(word: str, context: Context) -> str:
    """One that exists already keeps its spelling, so that more can be added to it."""
    same = (who.encounter for who in context.campaign.actors if who.encounter and folded(who.encounter) == folded(word))
    return next(same, None) or checked_name(word)


@command(
    "offstage WHO… [as=ENCOUNTER]",
    "Leave ships or people out of fights and voyages. An enemy is unseen there; `as=` names an encounter to spring",
    ENCOUNTER=ArgType(_read_encounter_name),
)
def offstage(scene: Scene, leaving: list[Actor], encounter: str | None) -> None:
    campaign = scene.campaign
    for who in leaving:
        if campaign.voyage and campaign.voyage.ship == who.id:
            raise NotUnderstood(f"{who.name} is on the voyage, so she cannot be off stage.")
        if who.offstage and not encounter:
            raise NotUnderstood(f"{who.name} is off stage already.")
    for _, fellows in groupby(leaving, lambda who: (group_name(campaign, who), campaign.seen(who), who.offstage)):
        together = list(fellows)
        who = together[0]
        aboard = listed(
            roll_call(campaign, (each for each in _with_crew(campaign, who)[:-1] if who.enemy or campaign.seen(each)))
        )
        text = f"{they(campaign, together, 'goes', 'go')} off stage{f', with {aboard} aboard' if aboard else ''}"
        named = f", as part of {encounter}" if encounter else ""
        seen = f"{they(campaign, together, 'passes', 'pass')} out of sight." if who.enemy else f"{text}."
        scene.tell_dm(f"{text}{named}.", public=seen if campaign.seen(who) and not who.offstage else "")
    turns.withdraw(scene, *(each for who in leaving for each in _with_crew(campaign, who)))
    for who in leaving:
        take_off_stage(campaign, who, encounter or "")
        if isinstance(who, Ship) and who.status == "airborne" and not who.unseen:
            who.status = "landed"


def _prepared_aboard(campaign: Campaign, entering: list[Actor]) -> Iterator[Person]:
    """Those who wait aboard any of these ships, in the same encounter as she does."""
    for waiting in encounters(campaign).values():
        decks = [who.id for who in waiting if who in entering]
        yield from (who for who in waiting if isinstance(who, Person) and who.aboard in decks)


def enter(scene: Scene, entering: list[Actor], *, lurking: bool = False) -> None:
    """On stage and in sight, and into any fight. With `lurking`, those who lurk stay unseen."""
    aboard = [each for each in _prepared_aboard(scene.campaign, entering) if each not in entering]
    for who in entering:
        if who.offstage and not who.unseen:
            scene.tell_all(f"{who.name} is back on stage.")
        (bring_to_the_fight if lurking else bring_on)(scene, who)
    for who in aboard:
        bring_to_the_fight(scene, who)
    for who in (*entering, *aboard):
        ship = scene.campaign.carried_by(who) if isinstance(who, Person) else None
        for each in _with_crew(scene.campaign, ship if ship and ship.enemy == who.enemy else who):
            opening.arrive(scene, each)


@command("onstage WHO…", "Bring ships or people on stage and into the players' sight, and into any fight")
def onstage(scene: Scene, entering: list[Actor]) -> None:
    for who in entering:
        if scene.campaign.in_sight(who):
            raise NotUnderstood(f"{who.name} is on stage already.")
    enter(scene, entering)


@area("The stage", lambda campaign: any(each.unseen for each in campaign.people.values()), prepares=True, secret=True)(
    "lurk PERSON",
    "A hidden foe's group takes its turns unseen until it acts: in this fight, or when it is sprung",
    "a foe lurks unseen",
)
def lurk(scene: Scene, foe: Person) -> None:
    campaign = scene.campaign
    if not (foe.group and foe.enemy and foe.unseen) or foe.down:
        raise NotUnderstood(f"{foe.name} is not a hidden foe, so it cannot lurk.")
    if foe.aboard and campaign.fight and not campaign.in_sight(campaign.ships[foe.aboard]):
        raise NotUnderstood(f"{foe.name} is aboard a ship that is not in the fight.")
    campaign.groups[foe.group].lurks = True
    group = [each for each in campaign.fellows(foe) if each.unseen and not each.down]
    scene.tell_dm(f"{they(campaign, group, 'lurks', 'lurk')}, unseen until the first deed.", "aside")
    if campaign.fight:
        enter(scene, group, lurking=True)


def take_part(scene: Scene, named: list[Actor]) -> None:
    """Before a deed: the unseen who do it or suffer it come into sight, and friends off stage stay out of a fight."""
    campaign = scene.campaign
    enter(scene, [who for who in named if not campaign.seen(who)])
    for who in named:
        scene.forbid(campaign.fight and not campaign.on_stage(who), f"{who.name} is off stage.")


def leave_behind(scene: Scene) -> None:
    """After every command: the enemies in sight go off stage once the party sails on, or a night has passed."""
    campaign = scene.campaign
    moved_on = scene.time_passed >= LONG_REST or scene.happened(LegBegan)
    if campaign.fight or campaign.chase or not (moved_on and any(who.enemy for who in campaign.actors)):
        return
    held = {person.aboard for person in campaign.people.values() if not person.enemy}
    held |= {campaign.voyage.ship} if campaign.voyage else set()
    ships = [
        ship for ship in campaign.ships.values() if ship.lost or not (ship.locked or ship.boarders or ship.id in held)
    ]
    monsters = [person for person in campaign.people.values() if not person.aboard]
    behind: list[Actor] = [*ships, *monsters]
    if behind := [who for who in behind if who.enemy and not who.unseen]:
        scene.tell_all(f"{they(campaign, behind, 'is', 'are')} left behind.")
    for who in behind:
        take_off_stage(campaign, who)
