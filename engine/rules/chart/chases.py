"""A chase: stages on the clock, until the quarry is caught or gets away."""

from math import ceil

from attrs import evolve

from engine.commands.names import ANY_SHIP
from engine.commands.registry import area
from engine.durations import in_days
from engine.errors import NotUnderstood
from engine.events.facts import ChaseBegan, ChaseEnded
from engine.model.campaign import Campaign
from engine.model.chart import Chase, Position
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.steps import Step
from engine.rules.chart.arguments import DISTANCE
from engine.rules.chart.formation import place_consorts
from engine.rules.chart.geometry import shifted, turned
from engine.rules.chart.places import size
from engine.rules.chart.placing import clear_water, put, tell_place, usual_altitude
from engine.rules.chart.upkeep import put_away
from engine.rules.chart.wind import open_chart
from engine.rules.core.modifiers import bring_to_bear, in_force
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import abandoned, helmsman, party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.settling import pass_over
from engine.rules.core.steps import optional, pending, step, waiting
from engine.rules.crew import effects
from engine.rules.ship.flight import pass_time
from engine.rules.ship.flooding import object_to_long_time
from engine.rules.ship.piloting import steer
from engine.rules.ship.speed import held_by, speed
from engine.words import counted, listed

command = area("Chases", lambda campaign: len(campaign.ships) > 1)

BOOSTS: tuple[str, ...] = ("read-wind", "full-speed", "kryst-boost")  # each counts for one stage of a chase


def _ships(campaign: Campaign, chase: Chase) -> tuple[Ship, Ship]:
    return campaign.ships[chase.pursuer], campaign.ships[chase.quarry]


def sight(campaign: Campaign) -> int:
    rules = campaign.rules
    by_visibility = {"clear": rules.sight_clear, "light": rules.sight_light, "heavy": rules.sight_heavy}
    return by_visibility[campaign.weather.visibility]


def gained_by_speed(campaign: Campaign, chase: Chase) -> int:
    pursuer, quarry = (speed(campaign, ship).total for ship in _ships(campaign, chase))
    return (pursuer - quarry) * campaign.rules.chase_speed


def _gained(feet: int) -> str:
    return f"{abs(feet):,} {'further' if feet < 0 else 'nearer'}" if feet else "no change"


def _in_minutes(minutes: int) -> str:
    return counted(minutes, "minute") if minutes <= 90 else in_days(minutes)


def outlook(campaign: Campaign, chase: Chase) -> str:
    """What speed alone will do, at the speeds of this stage."""
    rules, gain = campaign.rules, gained_by_speed(campaign, chase)
    stages_left = max(rules.chase_stages - chase.stage + 1, 1)
    if gain > 0 and (stages := max(ceil((chase.gap - rules.chase_caught) / gain), 1)) <= stages_left:
        return f"in cannon range in {_in_minutes(stages * rules.chase_stage)}"
    if gain < 0 and (stages := max((sight(campaign) - chase.gap) // -gain + 1, 1)) <= stages_left:
        return f"out of sight in {_in_minutes(stages * rules.chase_stage)}"
    return f"{campaign.ships[chase.quarry].name} gets away in {_in_minutes(stages_left * rules.chase_stage)}"


def boost_used(campaign: Campaign, ship: Ship, kind: str) -> bool:
    return bool(campaign.chase and kind in campaign.chase.boosts.get(ship.id, ()))


@command(
    "chase PURSUER QUARRY DISTANCE",
    "Run a chase in stages, from a gap such as `1mi` or `3000ft`",
    PURSUER=ANY_SHIP,
    QUARRY=ANY_SHIP,
    DISTANCE=DISTANCE,
)
def begin(scene: Scene, pursuer: Ship, quarry: Ship, gap: int) -> None:
    scene.move_on()
    campaign = scene.campaign
    if campaign.fight:
        raise NotUnderstood("A fight is under way.", "End it first", "fight end")
    if campaign.chase and not campaign.chase.caught:
        raise NotUnderstood("A chase is already under way.", "Break it off", "chase end")
    if pursuer is quarry:
        raise NotUnderstood(f"That needs two ships, and both are {pursuer.name}.")
    for ship in (pursuer, quarry):
        if ship.lost or ship.offstage:
            raise NotUnderstood(f"{ship.name} is {'lost' if ship.lost else 'off stage'}.")
        if reason := held_by(campaign, ship):
            scene.protest(f"{ship.name} is {reason}.")
        scene.protest(abandoned(campaign, ship))
    object_to_long_time(scene, [pursuer, quarry, *party_ships(campaign)])
    if gap < (touching := ceil((size(pursuer)[0] + size(quarry)[0]) / 2)):
        raise NotUnderstood(f"A gap is from centre to centre, and at {touching} ft their hulls already touch.")
    scene.forbid(gap > sight(campaign), f"In this weather a ship is out of sight beyond {sight(campaign):,} ft.")
    wind = campaign.chart.wind
    put_away(campaign)
    campaign.chart.wind = wind
    chase = campaign.chase = Chase(pursuer=pursuer.id, quarry=quarry.id, gap=gap)
    text = f"{pursuer.name} gives chase to {quarry.name}, from {gap:,} ft astern."
    scene.tell_all(text, fact=ChaseBegan(pursuer.name, quarry.name, gap))
    if gap <= scene.rules.chase_caught:
        _catch(scene, chase)
    else:
        _open_stage(scene, chase)


def _open_stage(scene: Scene, chase: Chase) -> None:
    chase.totals = {}
    scene.tell_dm(f"Stage {chase.stage}. On speed alone: {outlook(scene.campaign, chase)}.", "aside")
    for ship in _ships(scene.campaign, chase):
        scene.ask("chase", ship)


@step("chase", optional=True)
def piloting(scene: Scene, step: Step) -> Question | None:
    campaign = scene.campaign
    if not (chase := campaign.chase) or not all(map(campaign.has, (chase.pursuer, chase.quarry))):
        return None
    ship, (pursuer, quarry) = campaign.ships[step.ship], _ships(campaign, chase)

    def then(result: Result) -> str:
        chase.totals[ship.id] = result.total
        return ""

    title = f"chasing {quarry.name}" if ship is pursuer else f"running from {pursuer.name}"
    asked = steer(scene, title, ship, helmsman(campaign, ship), Figure(), then)
    asked.dc = None
    if ship is quarry:
        bring_to_bear(asked, in_force(campaign, ship, "escape"))
    asked.notes.append(f"Gap {chase.gap:,} ft. On speed alone: {outlook(campaign, chase)}")
    return asked


def _close_stage(scene: Scene, chase: Chase) -> None:
    """Piloting counts only if both pilots rolled."""
    campaign, rules = scene.campaign, scene.rules
    pursuer, quarry = _ships(campaign, chase)
    speeds = " ft against ".join(str(speed(campaign, ship).total) for ship in (pursuer, quarry))
    gain = Figure.of(gained_by_speed(campaign, chase), f"speed ({speeds})")
    if len(chase.totals) == 2:
        ours, theirs = chase.totals[pursuer.id], chase.totals[quarry.id]
        gain = gain.plus(f"piloting ({ours} against {theirs})", (ours - theirs) * rules.chase_piloting)
    for ship in (pursuer, quarry):
        if boosts := [kind for kind in BOOSTS if campaign.effect(kind, ship.id)]:
            chase.boosts.setdefault(ship.id, []).extend(boosts)
    before, chase.gap = chase.gap, max(chase.gap - gain.total, rules.chase_caught)
    change = "holds at" if chase.gap == before else f"{'closes' if chase.gap < before else 'opens'} to"
    text = f"After {_in_minutes(chase.stage * rules.chase_stage)}, the gap {change} {chase.gap:,} ft"
    working = listed(f"{_gained(feet)} for {label}" for label, feet in gain.terms)
    if before - gain.total < chase.gap:
        working += f", but a chase ends at cannon range, {chase.gap:,} ft"
    scene.tell_dm(f"{text}: {working}.", public=f"{text}.")
    pass_time(scene, rules.chase_stage)
    if chase.gap <= rules.chase_caught:
        _catch(scene, chase)
    elif chase.gap > sight(campaign):
        _end(scene, "escaped", f"{quarry.name} is out of sight, and gets away.")
    elif chase.stage >= rules.chase_stages:
        _end(scene, "escaped", f"{pursuer.name} cannot catch her, and {quarry.name} gets away.")
    else:
        chase.stage += 1
        _open_stage(scene, chase)


def _put_on_the_chart(scene: Scene, chase: Chase) -> None:
    """The pursuer dead astern. The party's ship stays where she is, or else is in the middle."""
    campaign, at = scene.campaign, scene.campaign.chart.at
    pursuer, quarry = _ships(campaign, chase)
    first, second = (pursuer, quarry) if quarry.enemy and not pursuer.enemy else (quarry, pursuer)
    here = at.get(first.id) or Position(altitude=usual_altitude(first))
    point = here.heading if second is quarry else turned(here.heading, 4)
    put(campaign, first, here := clear_water(campaign, first, here, point))
    there = evolve(shifted(here, point, chase.gap), altitude=usual_altitude(second))
    put(campaign, second, clear_water(campaign, second, there, point))
    consorts = place_consorts(campaign)
    open_chart(campaign)
    tell_place(scene, second, f"{chase.gap:,} ft dead {'ahead' if second is quarry else 'astern'} of {first.name}")
    for consort in consorts:
        tell_place(scene, consort, "in company")


def _catch(scene: Scene, chase: Chase) -> None:
    pursuer, quarry = _ships(scene.campaign, chase)
    chase.caught = True
    scene.tell_all(f"{pursuer.name} has run {quarry.name} down.", "warning")
    _put_on_the_chart(scene, chase)
    scene.offer("Start the fight", "fight start")
    scene.offer("End the chase with no fight", "chase end")


def _end(scene: Scene, how: str, text: str) -> None:
    campaign = scene.campaign
    campaign.chase = None
    for each in pending(campaign, "chase"):
        del campaign.steps[each.key]
    scene.tell_all(text, fact=ChaseEnded(how))


@area("Chases", lambda campaign: campaign.chase)("chase end", "Break off the chase", "end the chase")
def break_off(scene: Scene) -> None:
    scene.move_on()
    if not (chase := scene.campaign.chase):
        raise NotUnderstood("There is no chase.")
    if chase.caught:
        put_away(scene.campaign)
    _end(scene, "broken off", "The chase is over.")


def pass_by(scene: Scene, chase: Chase) -> None:
    """What `next` does: the stage is run on speed alone, or a fight that is offered is let go."""
    pass_over(scene, [asked for asked in waiting(scene) if optional(asked[0]) or not scene.retelling])
    if chase.caught:
        break_off(scene)


def in_the_chase(campaign: Campaign, ship: Ship) -> bool:
    return campaign.chase is not None and ship.id in (campaign.chase.pursuer, campaign.chase.quarry)


def lose_stage(scene: Scene, ship: Ship) -> None:
    """She makes no way in this one, which closes with no piloting."""
    campaign = scene.campaign
    if campaign.chase and in_the_chase(campaign, ship):
        effects.begin(scene, "halted", ship, "going back", "")
        campaign.chase.totals = {}
        for each in pending(campaign, "chase"):
            del campaign.steps[each.key]


def run_on(scene: Scene) -> None:
    """After every command: close a stage once both pilots are in, and end a chase that something has overtaken."""
    campaign = scene.campaign
    if not (chase := campaign.chase):
        return
    ships = [campaign.ships.get(id) for id in (chase.pursuer, chase.quarry)]
    if not all(ship and not ship.lost and campaign.in_sight(ship) for ship in ships):
        _end(scene, "broken off", "The chase is over.")
    elif campaign.fight:
        if not (chase.caught or {chase.pursuer, chase.quarry} <= campaign.chart.at.keys()):
            _put_on_the_chart(scene, chase)
        _end(scene, "fight", "The chase ends in a fight.")
    elif not (chase.caught or pending(campaign, "chase")):
        _close_stage(scene, chase)
