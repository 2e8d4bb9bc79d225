"""One run: a fight played out with captains on both sides, and every roll left to the program."""

from contextlib import suppress
from typing import Literal, NamedTuple

from engine.captains import got_away, play_turn
from engine.commands.draft import Draft
from engine.commands.registry import Command
from engine.dice import Cup
from engine.errors import Refusal
from engine.forecast.characters import characters
from engine.forecast.scenes import scenes_of
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.core.roster import party_ships
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import current, looking_at
from engine.rules.crew.drowning import floundering
from engine.rules.deciding import decide, follow_up, resolve
from engine.rules.ship.flight import GOING_DOWN

MOST_ROUNDS = 100
NO_PARTY = "There is no fight to forecast: the party has no ship with a crew aboard."
Outcome = Literal["wins", "loses", "undecided"]


class FightRun(NamedTuple):
    outcome: Outcome
    round: int
    hull_lost: int
    hands_lost: int
    someone_down: bool
    ignited: bool


def _manned(campaign: Campaign, ship: Ship) -> bool:
    """By her hands; or by named people alone, while nobody of the other side is aboard."""
    if ship.hands:
        return True
    return {each.enemy for each in campaign.aboard(ship) if not each.down} == {ship.enemy} and not ship.boarders


def _takes_part(campaign: Campaign, who: Actor) -> bool:
    fight, deck = campaign.fight, campaign.ship_of(who)
    if who.down or (deck and deck.lost) or floundering(campaign, who) or (isinstance(who, Person) and who.prisoner):
        return False
    return who.id in fight.rolls if fight and fight.turn else campaign.on_stage(who)


def can_fight(campaign: Campaign, *, enemy: bool) -> bool:
    """Whether that side has a ship that is manned, boarders on a deck, or a creature that is up."""
    for ship in campaign.ships.values():
        if (_manned(campaign, ship) if ship.enemy == enemy else ship.boarders) and _takes_part(campaign, ship):
            return True
    creatures = (who for who in campaign.people.values() if who.group and (who.aboard or not who.pc))
    return any(who.enemy == enemy and _takes_part(campaign, who) for who in creatures)


def has_a_party(campaign: Campaign) -> bool:
    """Whether it can fight, once its characters have their attacks."""
    standing = (who for who in characters(campaign) if who.aboard and _takes_part(campaign, who))
    return can_fight(campaign, enemy=False) or any(standing)


def hands(campaign: Campaign) -> int:
    """The party's, on their own decks or the enemy's."""
    decks = (ship for ship in campaign.ships.values() if not (ship.lost or ship.offstage))
    return sum(ship.boarders if ship.enemy else ship.hands + ship.overboard for ship in decks)


def hull(ships: list[Ship]) -> int:
    return sum(ship.hull.hp for ship in ships if not ship.lost)


class Playout:
    def __init__(self, campaign: Campaign, cup: Cup) -> None:
        """The campaign must be a private copy."""
        self.campaign = campaign
        self._scenes = scenes_of(campaign, cup)
        self._fled: list[Ship] = []
        self._ignited = False

    def give(self, command: Command) -> None:
        self.campaign.offers = [offer for offer in self.campaign.offers if offer.verb == "attack"]  # the captains' own
        decide(next(self._scenes), command)

    def order(self, verb: str, **values: object) -> None:
        self.give(Draft.begin(self.campaign, verb).giving(**values).command())

    def _roll_all(self) -> None:
        """As far as the next choice, in one scene, which is quicker than the captains' `roll` for each."""
        if not self.campaign.steps:
            return
        scene = next(self._scenes)
        while (asked := current(scene)) and asked[1].rollable:
            settle(scene, *asked, Reply("roll"))
        follow_up(scene)

    def _answer_all(self) -> None:
        """What captains leave to the table. A doomed ship goes down, and any other choice is skipped."""
        while asked := current(scene := next(self._scenes)):
            step, question = asked
            word = "yes" if step.kind in GOING_DOWN else "roll" if question.rollable else "skip"
            settle(scene, step, question, Reply(word))
            follow_up(scene)

    def _catch_fire(self) -> None:
        """Wherever that is offered."""
        for offer in [offer for offer in self.campaign.offers if offer.verb == "ignite"]:
            with suppress(Refusal):  # she may have gone down since
                decide(next(self._scenes), resolve(offer.line, self.campaign))
                self._ignited = True

    def _play_turn(self) -> None:
        """A side that breaks in a melee surrenders, after which the turn is thought out again."""
        campaign = self.campaign
        for _, command in play_turn(lambda: campaign, rolls_for_players=True):
            self.give(command)
            self._roll_all()
            self._catch_fire()
            if command.verb == "melee":
                offered = (resolve(offer.line, campaign) for offer in campaign.offers if not offer.unfinished)
                if surrender := next((each for each in offered if each.verb == "surrender"), None):
                    self.give(surrender)
                    return

    def _let_go(self, runner: Actor) -> None:
        campaign = self.campaign
        if isinstance(runner, Ship) and got_away(campaign, runner) and not runner.lost and not self._outcome():
            with_her: list[Actor] = [*campaign.aboard(runner), runner]
            leaving = [who for who in with_her if who.id in looking_at(campaign).fight.rolls]
            self.order("leave", who=leaving)
            self._fled.append(runner)

    def _outcome(self) -> Outcome | None:
        ours, theirs = can_fight(self.campaign, enemy=False), can_fight(self.campaign, enemy=True)
        if ours and theirs:
            return None
        if ours and not any(ship.enemy for ship in self._fled):
            return "wins"
        return "loses" if theirs and all(ship.enemy for ship in self._fled) else "undecided"

    def to_the_end(self, most_rounds: int = MOST_ROUNDS) -> FightRun:
        campaign, fight = self.campaign, looking_at(self.campaign).fight
        ships = party_ships(campaign)
        crew = [each for each in campaign.people.values() if not (each.enemy or each.down)]
        hull_before, hands_before = hull(ships), hands(campaign)
        round, last_round = fight.round, fight.round + most_rounds - 1
        self._answer_all()
        while not (outcome := self._outcome()) and fight.round <= last_round:
            round, who = fight.round, campaign.actor(fight.turn)
            self._play_turn()
            self._answer_all()
            self._let_go(who)
        hull_lost, hands_lost = hull_before - hull(ships), hands_before - hands(campaign)
        someone_down = any(each.down for each in crew)
        return FightRun(outcome or "undecided", round, hull_lost, hands_lost, someone_down, self._ignited)
