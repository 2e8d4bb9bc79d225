"""A person as the panes show them."""

from typing import NamedTuple

from engine.model.campaign import Actor, Campaign
from engine.model.crew import DEATH_SAVES, Person
from engine.model.modifier import CONDITIONS
from engine.model.ship import Ship
from engine.rules.combat.limits import legendary_left, resistances_left
from engine.rules.core.roster import roles_of, works_double
from engine.rules.crew.rest import hit_point_maximum
from engine.views.groups import Member, member_of


class DeathSaves(NamedTuple):
    passed: int
    failed: int
    needed: int = DEATH_SAVES  # of a kind


class PersonView(NamedTuple):
    id: str
    name: str
    pc: bool
    enemy: bool
    stage: str
    roles: tuple[str, ...]
    shift: str  # day, night, day+night, or nothing without a role
    double: bool
    hp: int | None
    max: int | None
    temp_hp: int
    exhaustion: int
    dead: bool
    dying: bool
    death_saves: DeathSaves
    ac: int | None
    kind: str  # a foe's, in the bestiary
    aboard: str  # the name of the ship that they are on
    overboard: bool
    member: Member | None
    notes: tuple[str, ...]
    conditions: tuple[str, ...]  # that were put on, and not those that they imply
    legendary: tuple[int, int] | None  # a foe's actions and resistances that are left


def stage_of(campaign: Campaign, who: Actor) -> str:
    if not campaign.on_stage(who):
        return "off stage"
    return "" if campaign.seen(who) else "unseen"


def person_view(campaign: Campaign, person: Person, *, visiting: bool = False) -> PersonView:
    ship = campaign.ships.get(person.ship)
    shifts = dict.fromkeys(shift for shift, _, who in (ship.posts if ship else ()) if who == person.id)
    away = campaign.ships.get(person.aboard) if person.aboard != person.ship else None
    theirs, creature = [effect for effect in campaign.effects if effect.on == person.id], campaign.creature(person)
    legendary = creature and (creature.legendary or creature.resistances)
    notes = [
        "sits out" if person.absent else "",
        "prisoner" if person.prisoner else "",
        f"aboard {away.name}" if away and not visiting else "",
        f"from {ship.name}" if ship and visiting else "",
        person.plight,
        *(effect.text for effect in theirs),
    ]
    return PersonView(
        id=person.id,
        name=person.name,
        pc=person.pc,
        enemy=person.enemy,
        stage=stage_of(campaign, person),
        roles=tuple(roles_of(campaign, person)),
        shift="+".join(shifts),
        double=works_double(campaign, person),
        hp=person.hp,
        max=hit_point_maximum(campaign, person),
        temp_hp=person.temp_hp,
        exhaustion=person.exhaustion,
        ac=person.ac,
        kind=creature.name if creature else "",
        aboard=deck.name if (deck := campaign.ships.get(person.aboard)) else "",
        overboard=person.overboard,
        member=member_of(campaign, person),
        dead=person.dead,
        dying=person.dying,
        death_saves=DeathSaves(person.death_passes, person.death_failures),
        notes=tuple(filter(None, notes)),
        conditions=tuple(sorted({kind for effect in theirs for kind in effect.kinds if kind in CONDITIONS})),
        legendary=(legendary_left(campaign, person), resistances_left(campaign, person)) if legendary else None,
    )


def visitors(campaign: Campaign, ship: Ship, players: bool) -> tuple[PersonView, ...]:
    views = []
    for person in campaign.aboard(ship):
        if person.ship not in (ship.id, ""):
            view = person_view(campaign, person, visiting=True)
            if players and person.enemy:
                view = view._replace(ac=None, hp=None, max=None, temp_hp=0, exhaustion=0)
            views.append(view)
    return tuple(views)
