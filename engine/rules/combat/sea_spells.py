"""What the spells of sea, wind and weather do to a ship, the chart and the voyage. Figures of ours are settings."""

from collections.abc import Callable
from functools import partial
from math import hypot
from typing import NamedTuple

from attrs import evolve

from engine.commands.arguments import spell_name
from engine.errors import NotUnderstood
from engine.model.ability import Outcome
from engine.model.campaign import Campaign, Target
from engine.model.chart import MILE, MOST_MARKS, POINT_NAMES, POINTS, Mark
from engine.model.modifier import Modifier
from engine.model.region import SKIES, Weather
from engine.model.ship import PartOf, Ship
from engine.model.steps import Step, Working
from engine.rules.books.rations import daily_use
from engine.rules.books.stores import stock
from engine.rules.chart.geometry import range_between, shifted, turned
from engine.rules.chart.moving import go_to, run_ahead
from engine.rules.chart.places import carrier, where
from engine.rules.chart.wind import blow, set_wind, settle_the_weather
from engine.rules.combat.outcomes import Use
from engine.rules.core.needs import size_of
from engine.rules.core.questions import Choice, Question
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.ship.fire import put_out_one
from engine.rules.ship.repairs import mend
from engine.rules.ship.speed import speed
from engine.words import listed, numbered

FOG_A_LEVEL = 20  # feet of radius
GALLONS_A_LEVEL = 10  # a gallon, or a pound of food, is one person's for a day
CREATED = {"food": 45, "water": 30}
WAVE = 100  # feet that it carries a Huge vessel, which capsizes on a 1 on a d4
WAYS = {"ahead": 0, "back": 4, "port": -2, "starboard": 2}  # in eighths of a turn from her heading

Uses = dict[str, Callable[[], object]]
UsesOn = Callable[[Scene, Use, Target], Uses]


class SeaSpell(NamedTuple):
    """It changes nothing until one of the uses that it has there is called."""

    uses: UsesOn
    ours_only: bool  # on a ship of the other side, it is cast at those aboard


SEA_SPELLS: dict[str, SeaSpell] = {}


def sea_spell(id: str, *, ours_only: bool = False) -> Callable[[UsesOn], UsesOn]:
    return lambda uses: SEA_SPELLS.setdefault(id, SeaSpell(uses, ours_only)).uses


def at_sea(what: Use, targets: list[Target]) -> bool:
    """Whether it is played here. One that people save against is so only if cast on one ship, or on none."""
    if not (what.ability.spell and (spell := SEA_SPELLS.get(what.name))):
        return False
    if not (what.ability.targeted and targets):
        return True
    return isinstance(targets[0], PartOf) and not (
        targets[1:] or (spell.ours_only and targets[0].enemy != what.user.enemy)
    )


def work_at_sea(scene: Scene, what: Use, target: Target) -> None:
    first, *others = SEA_SPELLS[what.name].uses(scene, what, target).values()
    if others:
        scene.ask("spell-use", None, what.user, Working(what.id, (target.id,)))
    else:
        first()


@step("spell-use", "spell")
def spell_use(scene: Scene, step: Step) -> Question | None:
    campaign, (id, (target,)) = scene.campaign, step.about(Working)
    if not ((what := Use.of(campaign, id)) and campaign.has(target)):
        return None
    try:
        uses = SEA_SPELLS[what.name].uses(scene, what, campaign.find(target))
    except NotUnderstood:  # the ship has gone since
        return None
    return _choice(what, what.title, uses)


def _choice(what: Use, title: str, uses: Uses) -> Choice:
    def then(word: str) -> str:
        uses[word]()
        return word

    about, secret = listed(uses, "or"), what.user.enemy
    return Choice(title, what.user, about, options=tuple(uses), then=then, suggested=next(iter(uses)), secret=secret)


def _ship(campaign: Campaign, what: Use, target: Target) -> Ship:
    if not (ship := campaign.ship_of(target)) or ship.lost:
        raise NotUnderstood(f"Say on which ship, as in: cast {what.name} Petrel")
    return ship


def _lay_on(scene: Scene, what: Use, on: Target, modifier: Modifier, escape: int = 0) -> None:
    """For as long as the spell lasts."""
    ability = what.ability
    outcome = Outcome(modifiers=[modifier], time=ability.duration, concentration=ability.concentration, escape=escape)
    effects.impose(scene, on, outcome, what.user.id, what.name)


def _fog(scene: Scene, what: Use, target: Target) -> None:
    """With no chart, it hinders attacks on her as fog on the chart would."""
    campaign, marks = scene.campaign, scene.campaign.chart.marks
    if campaign.weather.blow != "none":
        raise NotUnderstood(f"The {campaign.weather.blow} would blow it away at once.")
    _clear_away(scene, lambda mark: mark.by == what.user.id)
    if not (at := where(campaign, target)) or len(marks) >= MOST_MARKS:
        _lay_on(scene, what, carrier(campaign, target), Modifier("disadvantage", ("attacked",)))
        return
    name = next(each for each in numbered("Fog cloud", "Fog cloud ") if each not in marks)
    marks[name] = fog = Mark(name, "fog", at.x, at.y, FOG_A_LEVEL * max(what.ability.slot, 1), by=what.user.id)
    scene.tell_all(f"A cloud of fog rises, {2 * fog.radius} ft across.")


@sea_spell("fog-cloud")
def fog_cloud(scene: Scene, what: Use, target: Target) -> Uses:
    return {"fog": partial(_fog, scene, what, target)}


def _clear_away(scene: Scene, gone: Callable[[Mark], object]) -> None:
    marks = scene.campaign.chart.marks
    for mark in [mark for mark in marks.values() if mark.by and gone(mark)]:
        scene.tell_all(f"{marks.pop(mark.name).name} clears.", "turn")


def _disperse(scene: Scene, ship: Ship) -> None:
    """Any fog cloud that she lies in, whose caster then has nothing to keep up."""
    campaign, at = scene.campaign, where(scene.campaign, ship)
    casters = {it.by for it in campaign.chart.marks.values() if at and hypot(it.x - at.x, it.y - at.y) < it.radius}
    casters |= {each.by for each in campaign.effects if (each.on, each.cause) == (ship.id, "fog-cloud")}
    effects.expire(scene, lambda each: each.cause == "fog-cloud" and (each.by or each.on) in casters)


def lift_fog(scene: Scene) -> None:
    """After every command: a cloud goes when its spell ends, or when it comes on to blow."""
    campaign = scene.campaign
    if campaign.weather.blow != "none":
        effects.expire(scene, lambda each: each.cause == "fog-cloud")
    if campaign.chart.marks:
        casters = {each.on for each in campaign.effects if (each.kind, each.cause) == ("concentrating", "fog-cloud")}
        _clear_away(scene, lambda mark: mark.by not in casters)


@sea_spell("gust-of-wind", ours_only=True)
def gust_of_wind(scene: Scene, what: Use, target: Target) -> Uses:
    ship = _ship(scene.campaign, what, target)

    def fill_her_sails() -> None:
        scene.forbid(not scene.rules.gust_fills_sails, "By these rules a gust fills no sails.")
        scene.forbid(not ship.of_kind("sails"), f"{ship.name} has no sails to fill.")
        before = speed(scene.campaign, ship).total
        _lay_on(scene, what, ship, Modifier("switch", ("gust",)))
        scene.tell_veiled(
            ship, f"{ship.name} has a fair wind: speed {before} → {speed(scene.campaign, ship).total} ft.", "boon"
        )
        _disperse(scene, ship)

    return {"sails": fill_her_sails}


@sea_spell("wind-wall", ours_only=True)
def wind_wall(scene: Scene, what: Use, target: Target) -> Uses:
    ship = _ship(scene.campaign, what, target)
    return {"wall": partial(_lay_on, scene, what, ship, Modifier("switch", ("wind-wall",)))}


def _dry(scene: Scene, ship: Ship, points: int) -> None:
    before, ship.flooding = ship.flooding, max(ship.flooding - points, 0)
    scene.tell_veiled(ship, f"{ship.name}'s flooding {before} → {ship.flooding}.", "boon", f"{ship.name} rides higher.")


def _wave(scene: Scene, ship: Ship, point: str) -> None:
    campaign = scene.campaign
    small = size_of(campaign, PartOf(ship, ship.hull)) == "huge"
    feet = WAVE if small else scene.rules.wave_feet
    if ship.anchor or ship.locked:
        scene.tell_in_sight(
            ship, f"A wave lifts {ship.name}, who is {'at anchor' if ship.anchor else 'locked alongside'}."
        )
    elif point and (at := where(campaign, ship)):
        run = run_ahead(campaign, ship, evolve(at, heading=point), feet)
        go_to(campaign, ship, evolve(run.end, heading=at.heading))
        scene.tell_in_sight(ship, f"A wave carries {ship.name} {run.feet} ft {POINT_NAMES[point]}.")
    else:
        scene.tell_in_sight(ship, f"A wave carries {ship.name} {feet} ft.")
    if small:
        face = scene.cup.die(4)
        scene.tell_dm(f"She capsizes on a 1 on a d4: {face}.", "roll")
        if face == 1:
            scene.offer(f"{ship.name} capsizes: all go overboard", f"overboard {spell_name(ship)}", pressing=True)


@step("wave", "spell")
def wave(scene: Scene, step: Step) -> Question | None:
    """From the caster, or else by her own heading."""
    campaign, ship = scene.campaign, scene.campaign.ships[step.ship]
    if not ((what := Use.of(campaign, step.about(Working).of)) and (at := where(campaign, ship))):
        return None
    ways = {word: turned(at.heading, eighths) for word, eighths in WAYS.items()}
    if (caster := where(campaign, what.user)) and caster != at:
        off = max(POINTS, key=lambda point: range_between(caster, shifted(at, point, MILE)))
        ways = {"off": off, "closer": turned(off, 4)} | ways
    return _choice(what, "which way?", {word: partial(_wave, scene, ship, point) for word, point in ways.items()})


@sea_spell("control-water")
def control_water(scene: Scene, what: Use, target: Target) -> Uses:
    campaign, ship = scene.campaign, _ship(scene.campaign, what, target)
    if ship.status != "afloat":
        raise NotUnderstood(f"{ship.name} is not on the water.")

    def instead(use: Callable[[], object]) -> None:
        effects.expire(scene, lambda each: (each.by, each.cause) == (what.user.id, what.name))
        use()

    def raise_a_wave() -> None:
        if where(campaign, ship):
            scene.ask("wave", ship, what.user, Working(what.id, ()))
        else:
            _wave(scene, ship, "")

    uses: Uses = {"drain": partial(_dry, scene, ship, scene.rules.water_drained)} if ship.flooding else {}
    uses["wave"] = raise_a_wave
    uses["whirlpool"] = partial(_lay_on, scene, what, ship, Modifier("forbid", ("move",)), what.ability.dc)
    uses["other"] = partial(scene.tell_dm, "Parting the water, or turning its flow, is for you to play.", "warning")
    return {word: partial(instead, use) for word, use in uses.items()}


def _wind(scene: Scene, ship: Ship, wind: str) -> None:
    if at := where(scene.campaign, ship):
        blow(scene, "calm" if wind == "calm" else turned(at.heading, 4))
        return
    for each in scene.campaign.ships.values() if wind == "calm" else [ship]:
        set_wind(each, wind)
    scene.tell_all("The wind drops to a calm." if wind == "calm" else f"The wind comes fair for {ship.name}.")


@sea_spell("control-weather")
def control_weather(scene: Scene, what: Use, target: Target) -> Uses:
    def change_to(sky: Weather) -> None:
        scene.campaign.weather = Weather(visibility=sky.visibility, blow=sky.blow)
        settle_the_weather(scene)

    uses: Uses = {word: partial(change_to, sky) for word, sky in SKIES.items()}
    if ship := scene.campaign.ship_of(target):
        uses |= {"fair": partial(_wind, scene, ship, "favourable"), "calm": partial(_wind, scene, ship, "calm")}
    return uses


def _provide(scene: Scene, ship: Ship, amounts: dict[str, int]) -> None:
    """A store that nobody counts is not begun, or it would soon run out. Conjured food keeps for only a day."""
    for item, amount in amounts.items():
        if item not in ship.stores:
            scene.tell_veiled(ship, f"That makes {item} for {amount} for a day. {ship.name}'s {item} is not counted.")
        else:
            kept = min(amount, max(daily_use(scene.campaign, ship, item), 0)) if item == "food" else amount
            stock(scene, item, kept, ship, None, None)


@sea_spell("create-food-and-water")
def create_food_and_water(scene: Scene, what: Use, target: Target) -> Uses:
    if not (ship := scene.campaign.ship_of(target)):
        return {"create": partial(scene.tell_dm, "That makes {food} lb of food and {water} gallons.".format(**CREATED))}
    return {"create": partial(_provide, scene, ship, CREATED)}


@sea_spell("create-or-destroy-water")
def create_or_destroy_water(scene: Scene, what: Use, target: Target) -> Uses:
    campaign, ship, level = scene.campaign, _ship(scene.campaign, what, target), max(what.ability.slot, 1)

    def rain() -> None:
        for _ in campaign.fires(ship)[: level * scene.rules.rain_douses]:
            put_out_one(scene, ship, "The rain")

    uses: Uses = {"rain": rain} if campaign.fires(ship) else {}
    if ship.flooding:
        uses["destroy"] = partial(_dry, scene, ship, level * scene.rules.water_destroyed)
    return uses | {"create": partial(_provide, scene, ship, {"water": level * GALLONS_A_LEVEL})}


@sea_spell("mending")
def mending(scene: Scene, what: Use, target: Target) -> Uses:
    if isinstance(target, PartOf):
        return {"mend": partial(mend, scene, target, False)}
    return {"mend": partial(scene.tell_dm, "To mend a part of a ship, name it: cast mending sails", "aside")}
