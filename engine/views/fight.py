"""The order of turns, and the effects that are running."""

from collections import defaultdict
from typing import NamedTuple

from attrs import evolve

from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.fight import Fight
from engine.model.modifier import CONDITIONS
from engine.rules.combat.initiative import in_play, line_up
from engine.rules.core.conditions import unable
from engine.rules.core.roster import at_helm, ship_actions
from engine.rules.crew.actions import actions_left
from engine.rules.crew.effects import lasts, origin
from engine.rules.ship.flooding import floods_on, leaking
from engine.views.abilities import while_it_lasts
from engine.views.groups import Member, in_groups, member_of
from engine.words import listed, with_commas


class PlaceView(NamedTuple):
    id: str
    name: str
    initiative: int | None
    enemy: bool
    ship: bool
    now: bool
    acted: bool
    actions: tuple[int, int] | None  # left, and in all
    note: str
    floods: tuple[str, ...]  # the ships that flood on this turn
    member: Member | None
    down: bool


class EffectView(NamedTuple):
    whom: tuple[str, ...]
    text: str
    lasts: str
    title: str  # the start of its text

    @property
    def on(self) -> str:
        return listed(self.whom)


class FightView(NamedTuple):
    round: int
    turn: str | None
    ship: str  # the id of the ship that the turn belongs to
    order: tuple[PlaceView, ...]
    over: bool

    @property
    def rows(self) -> list[PlaceView]:
        """The order, with one row for each group."""
        return [_as_one(group) if group[1:] else group[0] for group in in_groups(self.order)]


def _as_one(group: tuple[PlaceView, ...]) -> PlaceView:
    """Under the name of whichever has the turn, or else the group's."""
    standing = [place for place in group if not place.down]
    if acting := next((place for place in group if place.now), None):
        more = sum(not place.acted for place in standing)
        return acting._replace(note=f"+{more} more" if more and not acting.down else acting.note)
    first = (standing or group)[0]
    assert first.member
    name, note = (f"{first.member.name} ×{len(standing)}", "") if standing else (first.member.name, first.note)
    return first._replace(name=name, note=note, acted=all(place.acted for place in standing))


def _note(campaign: Campaign, person: Person, veiled: bool) -> str:
    ship = campaign.ship_of(person)
    if person.down:
        return person.plight
    if ship and at_helm(campaign, ship) is person:
        return "at the helm"
    return f"{person.hp} hp" if person.hp is not None and not person.ship and not veiled else ""


def _place(campaign: Campaign, fight: Fight, id: str, count: int, floods: list[str], players: bool) -> PlaceView:
    actor = campaign.actor(id)
    veiled = players and actor.enemy
    if isinstance(actor, Person):
        note = _note(campaign, actor, veiled)
        actions = (actions_left(campaign, actor) if id in fight.acted else int(not unable(campaign, actor)), 1)
    else:
        note = ""
        actions = (actions_left(campaign, actor), ship_actions(campaign, actor).total)
    return PlaceView(
        id=id,
        name=actor.name,
        initiative=None if veiled else count,
        enemy=actor.enemy,
        ship=not isinstance(actor, Person),
        now=id == fight.turn,
        acted=id in fight.acted,
        actions=None if veiled else actions,
        note=note,
        floods=tuple(floods),
        member=member_of(campaign, actor),
        down=actor.down,
    )


def fight_view(campaign: Campaign, *, players: bool) -> FightView | None:
    if not (fight := campaign.fight):
        return None
    acting = campaign.actor(fight.turn) if fight.turn else None
    ship = campaign.ship_of(acting) if acting else None
    order = in_play(campaign, fight) or line_up(campaign, fight)
    floods = defaultdict(list)
    for each in campaign.ships.values():
        if leaking(campaign, each):
            floods[floods_on(campaign, each)].append(each.name)
    places = tuple(_place(campaign, fight, place.who, place.count, floods[place.who], players) for place in order)
    return FightView(fight.round, acting.name if acting else None, ship.id if ship else "", places, fight.over)


def from_and_until(campaign: Campaign, effect: Effect) -> str:
    """Who caused it, and how it ends."""
    if not (ends := lasts(campaign, effect)) and effect.kind in CONDITIONS and effect.kind != "concentrating":
        ends = "until free" if effect.holds else "until lifted"
    return with_commas(f"from {by}" if (by := origin(campaign, effect)) else "", ends)


def _text(effect: Effect) -> str:
    does = effect.outcome and not effect.does and while_it_lasts(effect.outcome)
    return f"{effect.title}: {does}" if does else effect.text


def effect_views(campaign: Campaign) -> tuple[EffectView, ...]:
    """All on whom one spell is kept up share a line. Its caster's own line says how long it has to run."""
    lines: dict[object, list[Effect]] = defaultdict(list)
    for effect in campaign.effects:
        if effect.kind != "fire":  # which is shown on its ship
            shared = effect.outcome and effect.outcome.concentration
            lines[(effect.by, effect.cause, _text(effect)) if shared else len(lines)].append(effect)

    def view(alike: list[Effect]) -> EffectView:
        first = evolve(alike[0], whose="") if alike[1:] else alike[0]
        whom = tuple(campaign.find(each.on).name for each in alike)
        return EffectView(whom, _text(first), from_and_until(campaign, first), first.title)

    return tuple(map(view, lines.values()))
