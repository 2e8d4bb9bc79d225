"""A ship's hands, flight time, sails and speed. `was` is the same ship before the last entry."""

from engine.durations import in_days, in_hours
from engine.money import gold
from engine.views.ships import FlightView, MishapView, ShipView, Sighting
from engine.words import counted, with_commas
from saltmarsh_tui.figures import flood_outlook
from saltmarsh_tui.phrases import Phrase, bracketed, figure

SHORT = {"first-mate": "mate", "quartermaster": "q'master", "kryst-tender": "kryst"}


def hands(ship: ShipView, was: ShipView) -> list[Phrase]:
    """At the foot of the Crew pane."""
    actions, had = (counted(each.actions.total, "action") for each in (ship, was))
    return [
        figure(counted(ship.hands, "hand"), counted(was.hands, "hand")),
        figure(actions, had, "▸"),
        figure(ship.quality, was.quality, "quality", form="{:+}"),
        Phrase("sick" if ship.sick else "", "bad"),
        Phrase(counted(ship.boarders, "boarder") if ship.boarders else "", "warn"),
        Phrase(counted(ship.prisoners, "prisoner") if ship.prisoners else "", "warn"),
        *(Phrase(party, "warn") for party in ship.away),
        Phrase(", ".join(SHORT.get(role, role) for role in ship.rallied), "good", "Rally:"),
    ]


def deck_heading(ship: ShipView) -> Phrase:
    """Over her crew, when those in the water are listed before them."""
    return Phrase(f"Aboard {ship.name}", "brass", strong=True)


def crew_checks(ship: ShipView) -> Phrase:
    return Phrase(f"{ship.bonuses.total:+}" if ship.bonuses.total else "", "good", "crew checks", strong=True)


def bill_and_speed(ship: ShipView, was: ShipView) -> list[Phrase]:
    """On the frame of the Components pane."""
    speed = figure(ship.speed.total, was.speed.total, "speed", form="{} ft")._replace(strong=True)
    return [Phrase(gold(ship.bill) if ship.bill else "", label="bill", changed=ship.bill != was.bill), speed]


def mishap(what: MishapView) -> list[Phrase]:
    return [
        Phrase(f"{what.name}:", "warn"),
        Phrase(what.effect, after=bracketed(what.remedy and f"fix: {what.remedy}")),
    ]


def sighting(what: Sighting) -> Phrase:
    return Phrase(what.name, "bad", after=with_commas(what.status, what.looks))


def flight_title(ship: ShipView | None) -> str:
    """The pane keeps its name for every ship, but a water ship's begins with what it holds."""
    return "Wind / Flight time" if ship and not (ship.sky or ship.flight) else "Flight time"


def flight_gist(ship: ShipView, was: ShipView) -> list[Phrase]:
    """For when the pane has given up its room."""
    if ship.flight:
        return [Phrase(in_hours(ship.flight.left), strong=True), flight_state(ship)]
    wind, anchor = wind_and_anchor(ship, was)
    return [wind, *([] if ship.anchor == "up" else [anchor]), *dict.fromkeys(sails(ship))]


def water(ship: ShipView, was: ShipView) -> list[Phrase]:
    """Her flooding and her fires, in brief."""
    fires = Phrase(counted(len(ship.fires), "fire") if ship.fires else "", "bad", changed=ship.fires != was.fires)
    if not (flood := ship.flood):
        return [fires]
    before = was.flood or flood
    return [
        Phrase(f"≈{flood.points}/{flood.max or '?'}", "water", changed=flood.points != before.points),
        Phrase(counted(flood.holes, "hole"), "bad" if flood.holes else "", changed=flood.holes != before.holes),
        fires,
    ]


def flood_gist(ship: ShipView, was: ShipView) -> list[Phrase]:
    """For when the pane has given up its room."""
    words, tone = flood_outlook(ship, ship.flood) if ship.flood else ("none in these rules", "faint")
    return [*water(ship, was), Phrase(words.removesuffix(" if nobody acts"), tone)]


def standing(ship: ShipView, was: ShipView) -> list[Phrase]:
    """Of a ship that is not the one in the panes."""
    if ship.lost:
        return [Phrase(ship.status, "bad")]
    return [Phrase(ship.stage, "faint")] if ship.stage else water(ship, was)


def flight_state(ship: ShipView) -> Phrase:
    recharging = ship.flight and ship.flight.to_full and ship.status != "airborne"
    return Phrase("recharging" if recharging else ship.status if ship.flight else "", "crystal")


def flight_time(ship: ShipView, flight: FlightView, was: ShipView) -> list[list[Phrase]]:
    """A row each."""
    changed, most = was.flight is not None and was.flight.left != flight.left, f"of {in_hours(flight.max)} hovering"
    rows = [[Phrase(in_hours(flight.left), after=most, strong=True, changed=changed)]]
    if flight.gliding is not None:
        rows.append([Phrase(in_days(flight.gliding), after="gliding")])
    if flight.needed is not None:
        spare = flight.left - flight.needed
        margin = Phrase(f"{in_hours(-spare)} short", "bad", strong=True)
        rows.append(
            [
                Phrase(in_hours(flight.needed), label="needs"),
                margin if spare < 0 else Phrase(f"{in_hours(spare)} spare", "good"),
            ]
        )
    if ship.status != "airborne" and flight.to_full:
        rows.append([Phrase(in_days(flight.to_full), label="full after", after="down")])
    return rows


def wind_and_anchor(ship: ShipView, was: ShipView) -> list[Phrase]:
    anchor = figure(ship.anchor, was.anchor, "anchor", "" if ship.anchor == "up" else "warn")
    return [figure(ship.wind, was.wind, tone="water"), anchor]


def sails(ship: ShipView) -> list[Phrase]:
    def sail(canvas: float | None) -> Phrase:
        if canvas is None:
            return Phrase("✕ down", "bad")
        return Phrase("▲ set", "good") if canvas == 1 else Phrase(f"△ {canvas:.0%}" if canvas else "▽ furled", "warn")

    return list(map(sail, ship.masts))


def speed(ship: ShipView) -> Phrase:
    return Phrase(f"{ship.speed.total} ft", label="speed", after=bracketed(ship.speed.parts()), strong=True)
