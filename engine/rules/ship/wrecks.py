"""When a ship is lost. The program only ever asks: nothing goes down without a yes."""

from engine.model.campaign import Campaign, Step, owner_of
from engine.model.ship import Ship
from engine.rules.core.questions import Choice, Question
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.crew import effects
from engine.words import capital, that_apply

GOING_DOWN = ("sink", "fall")  # the kinds of step that ask whether a ship is lost
FALL_DAMAGE = "The house rules give no fall damage. The standard rule is 1d6 for each 10 ft, at most 20d6"


def doom(campaign: Campaign, ship: Ship) -> str:
    """Why the rules would have her lost now, if they would."""
    rules = campaign.rules
    reasons = {
        "her hull is wrecked": rules.hit_points and ship.hull.destroyed,
        "she is full of water": rules.flooding and ship.status == "afloat" and 0 < ship.flood_max <= ship.flooding,
        "her crystals are destroyed": ship.status == "airborne" and ship.crystals_destroyed,
    }
    return "" if ship.lost else next(iter(that_apply(reasons)), "")


def going_down(campaign: Campaign, ship: Ship) -> bool:
    return any(step.ship == ship.id for step in pending(campaign, *GOING_DOWN))


def watch(scene: Scene) -> None:
    """After every command: ask about any ship that it doomed."""
    for ship in scene.campaign.ships.values():
        if not doom(scene.campaign, ship):
            ship.spared = False
        elif not ship.spared and not going_down(scene.campaign, ship):
            asked = scene.ask("sink" if ship.status == "afloat" else "fall", ship)
            asked.rank = [asked.rank[0] - 1]
    for asked in pending(scene.campaign, *GOING_DOWN):  # a fight suspends other questions, but never these
        asked.in_fight = bool(scene.campaign.fight)


def _lose(scene: Scene, ship: Ship, status: str) -> None:
    campaign = scene.campaign
    ship.status, ship.locked = status, []
    for other in campaign.ships.values():
        other.locked = [id for id in other.locked if id != ship.id]
    effects.forget(campaign, ship)
    for shot in pending(campaign, "brace", "attack", "shot-damage"):
        if owner_of(shot.facts["target"]) == ship.id:
            del campaign.steps[shot.key]
    scene.announce(f"{ship.name} {'sinks' if status == 'sunk' else 'falls'}.", "harm")
    if campaign.voyage and campaign.voyage.ship == ship.id:
        campaign.voyage = None
        scene.announce("The voyage ends here.", "voyage")


def _confirm(scene: Scene, ship: Ship, reason: str, verb: str, status: str) -> Choice:
    def spare() -> None:
        ship.spared = True
        ship.flies_dry = ship.sky and ship.flight <= 0
        scene.tell(f"{ship.name} does not {verb}, by the DM's ruling.", "ruling")

    def then(word: str) -> str:
        if word == "yes":
            _lose(scene, ship, status)
        else:
            spare()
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
    dry = step.facts.get("dry", "") if ship.status == "airborne" and ship.flight <= 0 else ""
    reason = doom(scene.campaign, ship) or dry
    if not reason or ship.status == "afloat":
        return None
    question = _confirm(scene, ship, reason, "fall", "fallen")
    question.notes.append(FALL_DAMAGE)
    return question
