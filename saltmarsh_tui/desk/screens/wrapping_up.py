"""The end of a fight, on one page: prizes, prisoners, the swallowed and the dying, perils, swimmers and shares."""

from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.model.ship import PartOf, Ship, Weapon
from engine.model.stores import SHOT
from engine.rules.core.groups import roll_call
from engine.rules.core.needs import swallowed
from engine.rules.core.roster import away_from_home
from engine.rules.crew.dying import the_dying
from engine.rules.ship.flooding import in_peril
from engine.rules.ship.hands import Hands
from engine.rules.ship.loose_ends import swallowed_friends
from engine.rules.ship.overboard import Swimmers, home_of
from engine.rules.voyage.rescue import rescuer, within_a_line
from engine.words import counted, listed
from saltmarsh_tui.desk.commands.scenes import SceneForm
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key

PRIZE, GONE, STAYS = "surrenders, and is taken as a prize", "gets away", "stays as she is"
SAVED, CLOCK = "saved, and pumped dry", "still in peril: run the sinking clock"


class WrapUp(SceneForm):
    ITEMISED = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Wrap up the fight", "wrap up")
        self.gone: list[Actor] = []  # with whatever has swallowed them

    def lay_out(self) -> None:
        campaign = self.campaign
        ships = campaign.ships_in_sight()
        self._boarders(ships)
        enemies = [ship for ship in ships if ship.enemy]
        prizes = [ship for number, ship in enumerate(enemies, 1) if self._enemy_ship(ship, digit_key(number))]
        ours = [ship for ship in ships if not ship.enemy]
        self._swallowed()
        self._foes(ours, prizes)
        left_dying = self._dying()
        go_back = self._swimmers(ours)
        if self._perils(ours + prizes):
            self.do("stand-down")
            return
        self.do("fight end", overruled=left_dying)
        for ship in (each for each in ours + prizes if each.flooding):
            self.do("pump", ship=ship)
        if go_back:
            self.do("rescue")
        self._guns(ours)
        if campaign.purse is not None:
            self._money()

    def _boarders(self, ships: list[Ship]) -> None:
        for deck in ships:
            away = away_from_home(self.campaign, deck)
            label = f"{listed(roll_call(self.campaign, away))}, aboard {deck.name}"
            if away and self.choice(label, "brought back", "left in her") == "brought back":
                self.bring_home(away)

    def _guns(self, ours: list[Ship]) -> None:
        """As many as there is shot for."""
        empty: list[PartOf] = []
        for ship in (each for each in ours if each.hands):
            guns = [gun for gun in ship.every(Weapon) if not (gun.loaded or gun.destroyed)]
            rounds = ship.stores[SHOT].amount if SHOT in ship.stores else len(guns)
            empty += [PartOf(ship, gun) for gun in guns[:rounds]]
        if empty and self.choice(counted(len(empty), "empty weapon"), "loaded", "left empty") == "loaded":
            for gun in empty:
                self.do("load", weapon=gun)

    def _money(self) -> None:
        if sum := self.sum("money won", "How much goes into the purse?", "none", "m"):
            self.do("earn", sum=sum, why="plunder")
        if sum := self.sum("shares paid out", "Share out how much from the purse?", "none", "s"):
            self.do("share", sum=sum)

    def _enemy_ship(self, ship: Ship, key: str) -> bool:
        """Returns whether she is taken."""
        beaten = self.campaign.within_reach(ship) or not ship.hands
        fate = self.choice(ship.name, *((PRIZE, GONE, STAYS) if beaten else (GONE, PRIZE, STAYS)), key=key)
        if fate != PRIZE and ship.boarders and (home := Hands(self.campaign, ship, enemy=False).home):
            label = f"{counted(ship.boarders, 'hand')}, aboard {ship.name}"
            if self.choice(label, "brought back", "left in her") == "brought back":
                self.do("board", overruled=True, by=home, who=ship.boarders, other=home, **{"from": ship})
        if fate == GONE:
            self.do("offstage", who=[ship])
        elif fate == PRIZE:
            self.do("prize", other=ship)
            laden = any(store.held for store in ship.stores.values())
            if laden and self.choice(f"{ship.name}'s cargo", "taken aboard", "left in her") == "taken aboard":
                self.do("plunder", prize=ship)
        return fate == PRIZE

    def _swallowed(self) -> None:
        campaign, self.gone = self.campaign, []
        for person in swallowed_friends(campaign):
            by = swallowed(campaign)[person.id]
            if self.choice(f"{person.name}, swallowed", "gets out", "is carried off") == "gets out":
                self.do("lift", who=person, effect="swallowed")
            else:
                self.gone += [person, *(each for each in campaign.actors if each.id == by and each not in self.gone)]
        if self.gone:
            self.do("offstage", who=self.gone)

    def _foes(self, ours: list[Ship], prizes: list[Ship]) -> None:
        """Those who are on the party's decks or in the water. A prize's own people give in with her."""
        campaign, taken = self.campaign, [ship.id for ship in prizes]

        def still_fights(foe: Person) -> bool:
            home = home_of(campaign, foe)
            return (
                foe.enemy
                and campaign.in_sight(foe)
                and not (foe.down or foe.prisoner or home in taken or foe in self.gone)
            )

        standing = list(filter(still_fights, campaign.people.values()))
        for ship in ours:
            boarded = (ship.boarders and not prizes) or any(foe.aboard == ship.id for foe in standing)
            if boarded and self.choice(f"the enemy aboard {ship.name}", "surrender", "stay") == "surrender":
                self.do("surrender", ship=ship, side="enemy")
        adrift = [foe for foe in standing if not (foe.aboard or foe.overboard)]
        if adrift and self.choice(listed(roll_call(campaign, adrift)), "gone", "still about") == "gone":
            self.do("offstage", who=adrift)

    def _dying(self) -> bool:
        """Returns whether any is left to their death saves."""
        left = False
        for person in (each for each in the_dying(self.campaign) if each not in self.gone):
            if self.choice(f"{person.name}, dying", "made stable", "left to their death saves") == "made stable":
                self.do("stabilise", person=person, overruled=True)
                self.do("answer", reply="yes")
            else:
                left = True
        return left

    def _perils(self, ships: list[Ship]) -> bool:
        """Returns whether the sinking clock must run."""
        threatened = [ship for ship in ships if in_peril(self.campaign, ship)]
        saved = [ship for ship in threatened if self.choice(f"{ship.name}'s holes and fires", SAVED, CLOCK) == SAVED]
        for ship in saved:
            self.do("saved", ship=ship)
        return saved != threatened

    def _swimmers(self, ours: list[Ship]) -> bool:
        """Returns whether she must go back for them. Within a line's reach, they are hauled in at once."""
        campaign, swimmers = self.campaign, Swimmers.of_side(self.campaign, enemy=False)
        swimmers = swimmers._replace(people=[each for each in swimmers.people if each not in self.gone])
        if (
            not (ours and swimmers.heads)
            or self.choice("those in the water", "picked up", "left for now") != "picked up"
        ):
            return False
        if (ship := rescuer(campaign, swimmers)) and within_a_line(campaign, ship, swimmers):
            self.do("rescue", who=swimmers.actors(campaign), to=ship, overruled=True)
            self.do("answer", reply="yes")
            return False
        return True


def wrap_up(desk: Desk) -> None:
    WrapUp(desk).open()
