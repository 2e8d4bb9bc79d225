"""A call in port, on one page: repairs, wages, stores, hands and cargo, with the total before it is paid."""

from functools import partial
from string import ascii_uppercase

from engine.model.ship import Ship
from engine.model.stores import PROVISIONS, SHOT, SUPPLIES
from engine.money import gold, money
from engine.rules.books.purse import on_the_books
from engine.rules.books.trade import fetches, worth_of
from engine.rules.books.wages import wages_owed
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.roster import away_from_home, party_ships
from engine.rules.ship.port import shipwrights_price
from engine.words import counted, listed, whole
from saltmarsh_tui.desk.commands.playing import do, path_to
from saltmarsh_tui.desk.commands.scenes import SceneForm
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key, free_key

COUNT = partial(whole, low=1, high=1000, what="The number")
PROVISIONS_KEY = "f"


class InPort(SceneForm):
    ITEMISED = True

    def __init__(self, desk: Desk, ship: Ship, *, repairs: bool = True) -> None:
        purse = desk.campaign.purse
        held = "" if purse is None else f", with {money(purse)} in the purse"
        super().__init__(desk, f"{ship.name} in port{held}", "settle up")
        self.ship, self.repairs = ship, repairs

    def lay_out(self) -> None:
        """What is sold comes first, since it may pay for the rest."""
        unkept = "none is kept, so settle it at the table"
        if self.campaign.purse is None and (sum := self.sum("the purse", "Open it with?", unkept, "$")):
            self.do("purse", sum=sum)
        self._prisoners()
        self._sales()
        self._shipwright()
        if days := self.entry("days of food and water", "For how many days?", COUNT, "none", PROVISIONS_KEY):
            for item in PROVISIONS:
                self.do("buy", item=item, amount=f"{days}d", ship=self.ship)
        if rounds := self.entry("rounds of shot", "How many rounds?", COUNT, "none", "s"):
            self.do("buy", item=SHOT, amount=rounds, ship=self.ship)

    def _prisoners(self) -> None:
        for ship in (each for each in party_ships(self.campaign) if each.prisoners):
            label = f"{counted(ship.prisoners, 'prisoner')} aboard {ship.name}"
            if self.choice(label, "handed over", "kept") != "kept":
                self.do("set", path=path_to(ship, "prisoners"), value="0")
        for person in (each for each in self.campaign.people.values() if each.prisoner and each.enemy):
            if self.choice(f"{person.name}, a prisoner", "kept", "handed over") != "kept":
                self.do("remove", who=[person])

    def _haggled(self, what: str, usual: int) -> str | None:
        """Its key is a capital, so that no other row's key changes as it appears."""
        key = free_key(what.upper(), (row.key for row in self._rows), ascii_uppercase)
        return self.sum(f"the price of {what}", f"How much for {what}?", money(usual), key) or None

    def _sales(self) -> None:
        campaign, ship = self.campaign, self.ship
        cargo = {item: store.amount for item, store in ship.stores.items() if store.held and item not in SUPPLIES}
        for number, (item, amount) in enumerate(cargo.items(), 1):
            what = f"{amount:,} {item}"
            if self.choice(what, "kept", "sold", key=digit_key(number)) == "sold":
                cost = self._haggled(what, fetches(campaign, item, amount))
                self.do("sell", item=item, amount=amount, ship=ship, cost=cost)
        for other in campaign.ships.values():
            for_sale = other.id != ship.id and not (other.enemy or other.lost or other.offstage)
            if for_sale and self.choice(other.name, "kept", "sold") == "sold":
                self.bring_home(away_from_home(campaign, other))
                self.do("sell ship", ship=other, cost=self._haggled(other.name, worth_of(campaign, other)))

    def _shipwright(self) -> None:
        campaign, ship = self.campaign, self.ship
        ways = ("all put right", "none")
        if self.choice("repairs", *(ways if self.repairs else ways[::-1]), key="r") == "all put right":
            price = shipwrights_price(campaign, ship)
            work = [label for label, _ in price.terms]
            for mishap in open_mishaps(campaign, ship):
                work.append(f"{mishap.name} for {f'{gold(mishap.port_cost)} more' if mishap.port_cost else 'nothing'}")
            usual = f"{gold(price.total)}: {listed(work) or 'nothing to mend'}"
            usual = usual if on_the_books(campaign, ship) else "nothing"
            cost = self.sum("the price", "The shipwright's price in gp:", usual, "c")
            owed = wages_owed(ship) if on_the_books(campaign, ship) else 0
            unpaid = owed and self.choice(f"wages of {gold(owed)}", "paid", "left owing", key="w") != "paid"
            self.do("port", ship=ship, cost=cost or None, unpaid=bool(unpaid))
        if count := self.entry("new hands", "Hire how many?", COUNT, "none", "h"):
            self.do("hire", count=count, ship=ship)


def put_into_port(desk: Desk, ship: Ship) -> None:
    """With no purse there is nothing to add up."""
    if on_the_books(desk.campaign, ship):
        InPort(desk, ship).open()
    else:
        do(desk, "port", ship=ship)


def buy_provisions(desk: Desk, ship: Ship) -> None:
    page = InPort(desk, ship, repairs=False)
    page.open()
    page.press(desk, PROVISIONS_KEY)
