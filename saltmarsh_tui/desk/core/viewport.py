"""What is being looked at: which moment of the game, through whose eyes, and which ship."""

from engine.errors import Refusal
from engine.game import Game
from engine.game.game import Moment, report_fault
from engine.model.campaign import Campaign
from engine.rules.doable import Doable
from engine.views.known import as_known
from engine.views.ships import ShipView
from engine.views.table import View, view_of
from saltmarsh_tui.desk.shown.display import Log, Panes


def _whose_turn(view: View) -> str | None:
    return view.fight.turn if view.fight else None


def _view_of(moment: Moment, *, hidden: bool) -> View:
    """A state that cannot be drawn shows an empty table, from which the DM can still undo, or show the secrets."""
    try:
        return moment.view(players=hidden)
    except Exception:
        report_fault("drawing the game")
        return view_of(Campaign(), moment.entry, players=hidden)


class Viewport:
    def __init__(self, game: Game, *, hidden: bool) -> None:
        self.game = game
        self.hidden = hidden  # whether it is the players' view
        self.past: int | None = None  # the entry being looked at, in a replay
        self.view = self._before = _view_of(game.now, hidden=hidden)
        self.chart_large = False  # it stays so through turns, fights and replay
        self.bearing: dict[bool, set[str] | None] = {}  # for the hints, which all ask, until the view or ship changes
        self._chosen_ship = ""
        self._known: Campaign | None = None
        self._doable: Doable | None = None

    @property
    def campaign(self) -> Campaign:
        """What menus and completion work from. In the players' view it holds no secret, so they can show none."""
        if not self.hidden:
            return self.game.campaign
        self._known = self._known or as_known(self.game.campaign)
        return self._known

    @property
    def doable(self) -> Doable:
        if not self._doable or self._doable.campaign is not self.campaign:
            self._doable = Doable(self.campaign)
        return self._doable

    @property
    def position(self) -> int:
        return len(self.game.history) if self.past is None else self.past

    @property
    def ship(self) -> ShipView | None:
        """The one in the panes: the DM's choice, or else the one whose turn it is."""
        return self.view.ship(self._chosen_ship or (self.view.fight.ship if self.view.fight else ""))

    @property
    def panes(self) -> Panes:
        log, chart = Log(self.game.history, self.position, self.hidden), self.view.chart
        about = chart and (chart.vessel(self._chosen_ship) or chart.vessel())
        return Panes(
            self.view, self._before, self.ship, log, about.id if about else "", self.chart_large and bool(chart)
        )

    def refresh(self, *, mark_changes: bool = True) -> None:
        moment = self.game.now if self.past is None else self.game.moment(self.past)
        old, self.view = self.view, _view_of(moment, hidden=self.hidden)
        self._known = None
        self.bearing.clear()
        self._before = old if mark_changes else self.view
        if _whose_turn(old) != _whose_turn(self.view):
            self._chosen_ship = ""

    def show_ship(self, id: str) -> None:
        self._chosen_ship = id
        self.bearing.clear()

    def switch_chart(self) -> None:
        if not self.view.chart:
            raise Refusal("Nobody is on the chart.")
        self.chart_large = not self.chart_large

    def show_next_ship(self) -> None:
        if ship := self.ship:
            ids = [each.id for each in self.view.ships]
            self.show_ship(ids[(ids.index(ship.id) + 1) % len(ids)])
