"""The stores and the purse, at the foot of the Crew pane."""

from textual.content import Content

from engine.money import gold, money
from engine.views.ships import ShipView
from engine.views.stores import StoreView
from saltmarsh_tui.desk.shown.taps import HotkeyTap
from saltmarsh_tui.figures import provisions_outlook, store_in_brief
from saltmarsh_tui.terminal.rows import BLANK, faint, flow, line, marked, styled, tappable


def book_rows(ship: ShipView, was: ShipView, purse: int | None, width: int) -> list[Content]:
    earlier = {store.item: store_in_brief(store)[0] for store in was.stores}

    def chip(store: StoreView) -> Content:
        figure, tone = store_in_brief(store)
        return line(faint(f"{store.item} "), marked(figure, figure != earlier.get(store.item), tone and f"${tone}"))

    chips = [chip(store) for store in ship.stores if store.provision]
    if outlook := provisions_outlook(ship):
        to_go, margin, tone = outlook
        chips += [line(faint("to go "), to_go), styled(margin, f"${tone}")]
    chips += [chip(store) for store in ship.stores if not store.provision]
    if purse is not None and ship.wages is not None:
        chips.append(line(faint("purse "), styled(money(purse), "$bad" if purse < 0 else "")))
    if ship.wages:
        chips.append(line(faint("wages "), gold(ship.wages)))
    return [tappable(row, HotkeyTap("books")) for row in flow(chips, width, "  ")]


def shortest_provision(ship: ShipView) -> Content:
    if not (provisions := [store for store in ship.stores if store.provision]):
        return BLANK
    store, outlook = min(provisions, key=lambda store: store.lasts or 0), provisions_outlook(ship)
    figure, tone = store_in_brief(store)
    if store.amount:
        text = f"{store.item} {figure}" + (f" of {outlook[0]}" if outlook else "")
    else:
        text = f"no {store.item}" + (f" for {outlook[0]}" if outlook else "")
    return styled(text, f"${tone or 'faint'}")
