"""The stores and the purse."""

from engine.durations import DAY, in_days, to_the_hour
from engine.money import gold, money
from engine.views.ships import ShipView
from engine.views.stores import StoreView
from saltmarsh_tui.phrases import Phrase


def _roughly(minutes: int) -> str:
    return in_days(minutes - minutes % DAY or to_the_hour(minutes))


def store_in_brief(store: StoreView) -> tuple[str, str]:
    """With its tone. Food and water are given in days."""
    if not store.amount:
        return "none", "bad" if store.supply else ""
    if store.provision:
        return _roughly(store.lasts or 0), "bad" if store.short else ""
    return f"{store.amount:,}", ""


def store_in_full(store: StoreView) -> str:
    if not store.amount:
        return f"no {store.item}"
    return f"{store.amount:,} {store.item}" + (f" ({_roughly(store.lasts)})" if store.lasts else "")


def provisions_outlook(ship: ShipView) -> tuple[str, str, str] | None:
    """On a voyage: the time to go, how food and water stand to it, and the tone of that."""
    needed = [store for store in ship.stores if store.provision and store.needed]
    if not needed:
        return None
    spare = min((store.lasts or 0) - (store.needed or 0) for store in needed)
    margin = f"{_roughly(abs(spare))} {'short' if spare < 0 else 'spare'}" if spare else "none spare"
    return in_days(to_the_hour(needed[0].needed or 0)), margin, "bad" if spare < 0 else "good" if spare else "warn"


def books(ship: ShipView, was: ShipView, purse: int | None, purse_was: int | None) -> list[Phrase]:
    earlier = {store.item: store_in_brief(store)[0] for store in was.stores}

    def held(store: StoreView) -> Phrase:
        amount, tone = store_in_brief(store)
        return Phrase(amount, tone, store.item, changed=amount != earlier.get(store.item))

    phrases = [held(store) for store in ship.stores if store.provision]
    if outlook := provisions_outlook(ship):
        to_go, margin, tone = outlook
        phrases += [Phrase(to_go, label="to go"), Phrase(margin, tone)]
    phrases += [held(store) for store in ship.stores if not store.provision]
    if purse is not None and ship.wages is not None:
        phrases.append(Phrase(money(purse), "bad" if purse < 0 else "", "purse", changed=purse != purse_was))
    return [*phrases, Phrase(gold(ship.wages), label="wages")] if ship.wages else phrases


def shortest_provision(ship: ShipView) -> Phrase:
    if not (provisions := [store for store in ship.stores if store.provision]):
        return Phrase("")
    store, outlook = min(provisions, key=lambda store: store.lasts or 0), provisions_outlook(ship)
    amount, tone = store_in_brief(store)
    if store.amount:
        text = f"{store.item} {amount}" + (f", needs {outlook[0]}" if outlook else "")
    else:
        text = f"no {store.item}" + (f" for {outlook[0]}" if outlook else "")
    return Phrase(text, tone or "faint")
