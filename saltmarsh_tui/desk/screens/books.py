"""The purse, the stores, the hands and the date; and the price of putting into port."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from engine.commands.registry import Command
from engine.data import catalogue
from engine.model.calendar import Month
from engine.model.ship import Ship
from engine.model.stores import PROVISIONS, SUPPLIES
from engine.money import money
from engine.rules.books.dates import USUAL_CALENDAR
from engine.rules.books.purse import on_the_books
from engine.views.ledger import ledger
from saltmarsh_tui.desk.commands.asking import ask_for, ask_until
from saltmarsh_tui.desk.commands.playing import can_do, deed, do, drafted, lacking, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode, ShortMenuMode, under_headings
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.screens import importing, where
from saltmarsh_tui.desk.screens.in_port import buy_provisions, put_into_port
from saltmarsh_tui.desk.shown.buttons import IN_DAYS
from saltmarsh_tui.desk.shown.pages import Columns
from saltmarsh_tui.desk.shown.taps import Hint, Item, TextTap

SMALL_CHANGE = tuple(Hint("", coin, tap=TextTap(f" {coin}")) for coin in ("sp", "cp"))
MOST_LINES = 500  # of the ledger, on its page


def _number(desk: Desk, label: str, verb: str, name: str, **given: object) -> Callable[[], None]:
    return partial(ask_for, desk, label, lacking(desk, name, verb, None, **given), buttons=())


def _money(desk: Desk, verb: str) -> None:
    def ask_why(sum: str) -> None:
        ask_for(desk, "For what?", lacking(desk, "why", verb, sum=sum), words=True, optional=True)

    label = f"{verb.title()} how much (gp, or 5 sp)?"
    ask_until(desk, label, lacking(desk, "sum", verb), ask_why, buttons=SMALL_CHANGE)


def _show_ledger(desk: Desk) -> None:
    rows = [
        (desk.campaign.date(each.minutes), "+" * (each.copper >= 0) + money(each.copper), money(each.purse), each.why)
        for each in islice(ledger(desk.game.history), MOST_LINES)
    ]
    desk.modes.open(PageMode("The ledger, latest first", Columns((("", "in, out", "purse", ""), *rows))))


def _purse(desk: Desk) -> list[Item]:
    if desk.campaign.purse is None:
        return [Item("open a purse", _number(desk, "How many gp are in it?", "purse", "sum"), "$")]
    return [
        Item("pay", partial(_money, desk, "pay"), "p"),
        Item("earn", partial(_money, desk, "earn"), "e"),
        Item("share out", _number(desk, "Share out how many gp?", "share", "sum"), "S"),
        Item("the ledger", partial(_show_ledger, desk), "l"),
        Item("set the purse", _number(desk, "How many gp are in it?", "purse", "sum"), "$", now=False),
    ]


def _stock(desk: Desk, ship: Ship, item: str) -> None:
    has = f"{ship.stores[item].amount:,}" if item in ship.stores else "none"
    label = f"Add how much {item}{' (100, or 7d)' if item in PROVISIONS else ''}? She has {has}."

    def make(amount: str, cost: str = "") -> Command | None:
        return drafted(desk, "stock", item=item, amount=amount, ship=ship, cost=cost or None)

    def ask_price(amount: str) -> None:
        if amount.startswith(("-", "−")):
            play(desk, make(amount))
        else:
            price = f"What does it cost (gp, or 5 sp; {desk.name_of('enter')} for nothing)?"
            ask_for(desk, price, partial(make, amount), optional=True, buttons=SMALL_CHANGE)

    if on_the_books(desk.campaign, ship):
        ask_until(desk, label, make, ask_price, buttons=[IN_DAYS])
    else:
        ask_for(desk, label, make, buttons=[IN_DAYS])


def _stores(desk: Desk, ship: Ship) -> list[Item]:
    def which(label: str, key: str, then: Callable[[str], Callable[[], object]]) -> Item:
        menu = MenuMode(f"{label.capitalize()}: which?", [Item(item, then(item)) for item in ship.stores])
        return Item(label, partial(desk.modes.open, menu), key, now=False)

    def daily(item: str) -> Callable[[], None]:
        return _number(desk, f"How much {item} is used in a day?", "stock", "daily", item=item, amount=0, ship=ship)

    cargo = [item for item in ship.stores if item not in SUPPLIES]
    items = [Item(item, partial(_stock, desk, ship, item), item[0], now=item in ship.stores) for item in SUPPLIES]
    items += [Item(item, partial(_stock, desk, ship, item), digit_key(n), now=False) for n, item in enumerate(cargo, 1)]
    items.append(
        Item("other stores…", partial(desk.modes.open, InputMode("What is it? ", partial(_stock, desk, ship))), "o")
    )
    if ship.stores.keys() & PROVISIONS:
        label, ration = ("full rations", 1) if desk.campaign.rules.ration < 1 else ("half rations", "half")
        items.append(Item(label, partial(do, desk, "set", path="rules.ration", value=ration), "R", now=ration == 1))
    if ship.stores:
        items.append(which("daily rate", "r", daily))
        items.append(which("stop counting", "x", lambda item: partial(do, desk, "unstock", item=item, ship=ship)))
    for prize in desk.campaign.ships.values():
        if prize.stores and prize.id != ship.id and not (prize.enemy or prize.lost or prize.offstage or ship.enemy):
            items.append(deed(desk, f"take {prize.name}'s", "", "plunder", prize=prize, ship=ship))
    return items


def _ask_date(desk: Desk, name: str | None) -> None:
    """A key types it whole. A finger picks the month and the day, and has the number pad for the year."""
    calendar = catalogue.calendar(name) if name else desk.campaign.calendar
    assert calendar
    make = lacking(desk, "date", "today", calendar=name)

    def ask_year(day: str) -> None:
        ask_for(desk, f"{day}, in which year?", lambda year: make(f"{day} {year}"), buttons=())

    def ask_day(month: Month) -> None:
        days = [str(day + 1) for day in range(month.days + month.leap_days)]
        if days[1:]:
            items = [Item(day, partial(ask_year, f"{day} {month.name}")) for day in days]
            desk.modes.open(MenuMode(f"Which day of {month.name}?", items))
        else:
            ask_year(month.name)

    type_it = partial(ask_for, desk, f"Today is? (1 {calendar.months[0].name} 1492)", make, words=True)
    if not desk.pointing:
        type_it()
        return
    months = [Item(month.name, partial(ask_day, month)) for month in calendar.months]
    others = [Item("type the date", type_it, ":"), Item("import a calendar", partial(importing.choose, desk), "+")]
    desk.modes.open(MenuMode("Today is in which month?", under_headings({"": months, "or else": others})))


def _name_today(desk: Desk) -> None:
    ask = partial(_ask_date, desk)
    names, kept = catalogue.calendar_names(), desk.campaign.calendar
    if not names[1:]:
        ask(None if kept else USUAL_CALENDAR)
        return
    same = [Item("the same", partial(ask, None), "enter")] if kept else []
    desk.modes.open(MenuMode("In which calendar?", [*same, *(Item(name, partial(ask, name)) for name in names)]))


def choose(desk: Desk) -> None:
    ship, purse = desk.shown, desk.campaign.purse
    docked = can_do(desk, "port", ship=ship)
    hire = _number(desk, "Hire how many hands?", "hire", "count", ship=ship)
    pay_off = _number(desk, f"Pay off how many of {ship.hands}?", "pay off", "count", ship=ship)
    in_port = [
        Item("put into port", partial(put_into_port, desk, ship), "P", now=docked),
        Item("buy food and water", partial(buy_provisions, desk, ship), "b", now=docked),
        Item("hire hands", hire, "h", now=docked),
        Item("pay off hands", pay_off, "H", now=False),
    ]
    today = [Item("where we are", partial(where.show, desk), "W"), Item("name today", partial(_name_today, desk), "d")]
    groups = {"the purse": _purse(desk), "stores": _stores(desk, ship), "in port": in_port, "the date": today}
    title = f"{ship.name}'s books" + ("" if purse is None else f": {money(purse)} in the purse")
    desk.modes.open(ShortMenuMode(desk, title, under_headings(groups)))
