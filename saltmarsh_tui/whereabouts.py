"""Where we are, in the same words in a terminal and on a page."""

from collections.abc import Iterator

from engine.durations import clock, in_days
from engine.money import gold, money
from engine.views.recap import Recap
from engine.views.table import View
from engine.words import between, capital, with_commas
from saltmarsh_tui.phrases.books import store_in_full


def _voyage(view: View) -> Iterator[tuple[str, str]]:
    if not (voyage := view.voyage):
        yield "Where", view.berth
        return
    at_first = "under way" if voyage.under_way else "about to sail"
    out = f"{in_days(voyage.elapsed)} out" if voyage.elapsed else at_first
    yield "Voyage", capital(with_commas(between(voyage.origin, voyage.destination).lstrip(), out))
    yield "Arrival", f"Expected on {voyage.due}, in {in_days(voyage.to_go)}" if voyage.to_go else "Expected by now"


def whereabouts(view: View, recap: Recap) -> list[tuple[str, str]]:
    """Each heading and what stands beside it. It tells all that the view does, so give it the players'."""
    rows = [("Today", " · ".join(filter(None, [view.date, clock(view.minutes)]))), *_voyage(view)]
    ships = [ship for ship in view.ships if not ship.lost]
    stocked = [ship for ship in ships if ship.stores]
    rows += [(ship.name if ships[1:] else "Stores", " · ".join(map(store_in_full, ship.stores))) for ship in stocked]
    rows.append(("Prisoners", " · ".join(f"{ship.prisoners} aboard {ship.name}" for ship in ships if ship.prisoners)))
    if view.purse is not None:
        paid_for = [ship for ship in ships if ship.wages is not None]
        wages, repairs = sum(ship.wages or 0 for ship in paid_for), sum(ship.bill for ship in paid_for)
        owing = [f"{gold(gp)} owed {what}" for gp, what in ((wages, "in wages"), (repairs, "for repairs")) if gp]
        rows.append(("Purse", " · ".join([money(view.purse), *owing])))
    rows += [("" if n else recap.heading, line) for n, line in enumerate(recap.lines)]
    return [row for row in rows if row[1]]
