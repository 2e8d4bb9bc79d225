"""When a ship is lost. The program only ever asks: nothing goes down without a yes."""

from engine.events.facts import ShipLost
from engine.model.campaign import Campaign, owner_of
from engine.model.ship import Ship, ShipStatus
from engine.model.steps import Hit, RanDry, Shot, Step
from engine.rules.core.questions import Choice, Question
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.stage import unlock
from engine.rules.core.steps import pending, step
from engine.rules.crew import effects
from engine.rules.ship.flight import GOING_DOWN, going_down, land
from engine.rules.ship.overboard import all_aboard, fall_dice, go_over
from engine.words import capital, listed, quoted

FALL_DAMAGE = "The house rules give no fall damage. The standard rule is 1d6 for each 10 ft, at most 20d6"


def doom(campaign: Campaign, ship: Ship) -> str:
    """Why the rules would have her lost now, if they would."""
    rules = campaign.rules
    if ship.lost:
        return ""
    if rules.hit_points and ship.hull.destroyed:
        return "her hull is wrecked"
    if rules.flooding and ship.status == "afloat" and 0 < ship.flood_max <= ship.flooding:
        return "she is full of water"
    return "her crystals are destroyed" if ship.status == "airborne" and ship.crystals_destroyed else ""


def watch(scene: Scene) -> None:
    """After every command: ask about any ship that it doomed."""
    for ship in scene.campaign.ships.values():
        if not doom(scene.campaign, ship):
            ship.spared = False
        elif not ship.spared and not going_down(scene.campaign, ship):
            asked = scene.ask("sink" if ship.status == "afloat" else "fall", ship)
            asked.rank = [asked.rank[0] - 1]
    for asked in pending(scene.campaign, *GOING_DOWN):  # a fight suspends other questions, but never these
        asked.urgent = True


def _fall_dice(campaign: Campaign, ship: Ship) -> str:
    """For a ship whose height the chart knows."""
    at = campaign.chart.at.get(ship.id)
    return fall_dice(at.altitude) if at else ""


def _after_the_fall(scene: Scene, ship: Ship) -> None:
    """Only the DM knows whether there is water beneath her."""
    campaign = scene.campaign
    if dice := _fall_dice(campaign, ship):
        scene.offer(f"Roll {dice} for the fall", f"roll {dice}")
    if aboard := [each.name for each in campaign.aboard(ship, enemy=False) if campaign.seen(each)]:
        scene.tell_all(f"{listed(aboard)} {'were' if aboard[1:] else 'was'} aboard her.", "warning")
    fall = f" fall={campaign.chart.at[ship.id].altitude}" if dice else ""  # the chart is about to forget her height
    scene.offer(f"{ship.name} falls into the sea: all aboard go overboard", f"overboard {quoted(ship.name)}{fall}")
    if not party_ships(campaign):
        scene.offer("Find the party a new ship", "ship add ")


def _lose(scene: Scene, ship: Ship, status: ShipStatus) -> None:
    campaign = scene.campaign
    ship.status = status
    unlock(campaign, ship)
    effects.forget(campaign, ship)
    for shot in list(campaign.steps.values()):
        if isinstance(shot.details, Shot | Hit) and owner_of(shot.details.target) == ship.id:
            del campaign.steps[shot.key]
    text = f"{ship.name} {'sinks' if status == 'sunk' else 'falls'}."
    scene.tell_dm(
        text, "harm", text if campaign.seen(ship) else "", ShipLost(ship.name, status, ship.enemy)
    )  # even in fog
    if status == "sunk":
        go_over(scene, all_aboard(campaign, ship))
    else:
        _after_the_fall(scene, ship)
    if campaign.voyage and campaign.voyage.ship == ship.id:
        campaign.voyage = None
        scene.tell_all("The voyage ends here.", "voyage")


def _confirm(scene: Scene, ship: Ship, reason: str, verb: str, status: ShipStatus) -> Choice:
    def spare() -> None:
        ship.spared = True
        ship.flies_dry = ship.sky and ship.flight <= 0
        scene.tell_dm(f"{ship.name} does not {verb}, by the DM's ruling.", "ruling")

    def then(word: str) -> str:
        if word == "yes":
            _lose(scene, ship, status)
        elif word == "no":
            spare()
        else:
            land(scene, word == "water", ship)
        return ""

    def leave_open() -> None:
        ship.spared = True

    title = f"does {ship.name} {verb}?"
    return Choice(title, then=then, notes=[capital(reason)], decision=True, secret=True, skipped=leave_open)


@step("sink")
def sink(scene: Scene, step: Step) -> Question | None:
    ship = scene.campaign.ships[step.ship]
    reason = doom(scene.campaign, ship)
    return _confirm(scene, ship, reason, "sink", "sunk") if reason and ship.status == "afloat" else None


@step("fall")
def fall(scene: Scene, step: Step) -> Question | None:
    ship = scene.campaign.ships[step.ship]
    dry = step.about(RanDry).reason if step.details and ship.status == "airborne" and ship.flight <= 0 else ""
    reason = doom(scene.campaign, ship) or dry
    if not reason or ship.status == "afloat":
        return None
    question = _confirm(scene, ship, reason, "fall", "fallen")
    if not ship.hull.destroyed:
        question.options = ("yes", "no", "land", "water")
        question.about = "or she lands, or comes down on the water"
    dice = _fall_dice(scene.campaign, ship)
    height = scene.campaign.chart.at[ship.id].altitude if dice else 0
    question.notes.append(f"From {height:,} ft, the standard rule gives {dice}" if dice else FALL_DAMAGE)
    return question
