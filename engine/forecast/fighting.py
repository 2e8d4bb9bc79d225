"""One run: a fight played out with captains on both sides, and every roll left to the program."""

from itertools import count
from typing import Literal, NamedTuple

from engine.captains import play_turn
from engine.commands.registry import Command
from engine.dice import Cup
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.rules.core.questions import Choice
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import current, looking_at
from engine.rules.deciding import decide, follow_up
from engine.rules.ship.flight import GOING_DOWN

MOST_ROUNDS = 100
Outcome = Literal["wins", "loses", "undecided"]


class FightRun(NamedTuple):
    outcome: Outcome
    round: int
    hull_lost: int
    hands_lost: int
    someone_down: bool


def _manned(campaign: Campaign, ship: Ship) -> bool:
    """By her hands; or by named people alone, while nobody of the other side is aboard."""
    if ship.hands:
        return True
    aboard = (each for each in campaign.people.values() if each.aboard == ship.id and not each.down)
    return {each.enemy for each in aboard} == {ship.enemy} and not ship.boarders


def can_fight(campaign: Campaign, *, enemy: bool) -> bool:
    """Whether that side has a ship that is manned, boarders on a deck, or a creature that is up."""
    for ship in campaign.ships.values():
        if not (ship.lost or ship.offstage) and (_manned(campaign, ship) if ship.enemy == enemy else ship.boarders):
            return True
    for who in campaign.people.values():
        if who.group and who.enemy == enemy and not who.down and campaign.on_stage(who):
            deck = campaign.ship_of(who)
            if not (deck and deck.lost):
                return True
    return False


def hands(campaign: Campaign) -> int:
    """The party's, on their own decks or the enemy's."""
    decks = (ship for ship in campaign.ships.values() if not (ship.lost or ship.offstage))
    return sum(ship.boarders if ship.enemy else ship.hands for ship in decks)


def hull(ships: list[Ship]) -> int:
    return sum(ship.hull.hp for ship in ships if not ship.lost)


class Playout:
    def __init__(self, campaign: Campaign, cup: Cup) -> None:
        """The campaign must be a private copy."""
        self.campaign = campaign
        self._scenes = (Scene(campaign, cup, origin, silent=True) for origin in count(-1, -1))

    def give(self, command: Command) -> None:
        self.campaign.offers = []
        decide(next(self._scenes), command)

    def answer_all(self) -> None:
        """What captains leave to the table. A doomed ship goes down, and a choice with no suggestion is skipped."""
        while asked := current(scene := next(self._scenes)):
            step, question = asked
            open_choice = isinstance(question, Choice) and not (question.suggested or question.table)
            settle(
                scene, step, question, Reply("yes" if step.kind in GOING_DOWN else "skip" if open_choice else "roll")
            )
            follow_up(scene)

    def outcome(self) -> Outcome | None:
        ours, theirs = (can_fight(self.campaign, enemy=enemy) for enemy in (False, True))
        if ours != theirs:
            return "wins" if ours else "loses"
        return None if ours else "undecided"

    def to_the_end(self) -> FightRun:
        campaign, fight = self.campaign, looking_at(self.campaign).fight
        ships, crew = (
            party_ships(campaign),
            [each for each in campaign.people.values() if not (each.enemy or each.down)],
        )
        hull_before, hands_before, last_round = hull(ships), hands(campaign), fight.round + MOST_ROUNDS - 1
        self.answer_all()
        while not (outcome := self.outcome()) and fight.round <= last_round:
            for _, command in play_turn(lambda: campaign, rolls_for_players=True):
                self.give(command)
            self.answer_all()
        return FightRun(
            outcome or "undecided",
            min(fight.round, last_round),
            hull_before - hull(ships),
            hands_before - hands(campaign),
            any(each.down for each in crew),
        )
