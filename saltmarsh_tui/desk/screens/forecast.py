"""Choosing what to forecast, and its page."""

from functools import partial

from engine.data.bestiary import Listing
from engine.errors import Refusal
from engine.forecast.characters import characters, estimate
from engine.forecast.fair_fights import FairTrial
from engine.forecast.fighting import has_a_party
from engine.forecast.fights import fight_trials
from engine.forecast.running import Trial
from engine.forecast.voyages import voyage_trials
from engine.model.crew import Person
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.forecasting import Forecasting
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.screens.enemies import find_creature
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.pages import Page
from saltmarsh_tui.desk.shown.taps import Item

ROW = ("hit", "damage", "range")
HOW_TO_TYPE_IT = "a level; or to hit, damage a round and range: +7 18 80"


class ForecastMode(PageMode):
    shows_the_forecast = True

    def __init__(self, forecasting: Forecasting, choices: list[Item]) -> None:
        cancel = Item("cancel it", forecasting.stop, "x")
        super().__init__(f"Forecast: {forecasting.trial.name}", forecasting.so_far, [*choices, cancel])
        self.forecasting, self.choices = forecasting, choices

    def prompt(self, desk: Desk) -> Prompt:
        self.page = Page(self.page.title, self.forecasting.so_far)
        if self.forecasting.worker.done:
            self.items = self.choices
        return super().prompt(desk)


def _ask_for_figures(desk: Desk, who: list[Person]) -> None:
    """One number is a level. Then it is forecast again."""

    def accepts(row: str) -> bool:
        words = row.replace(",", " ").split()
        if len(words) > len(ROW):
            desk.say("That is too many numbers. Give a level, or a row such as: +7 18 80", "bad")
            return False
        return do(desk, "prowess", None, who=who, **dict(zip(ROW if words[1:] else ["level"], words, strict=False)))

    label = f"{'Everyone' if who[1:] else who[0].name}:"
    ask_until(desk, label, accepts, lambda _: show(desk), words=True, preview=lambda _: HOW_TO_TYPE_IT)


def _the_party(desk: Desk) -> None:
    campaign = desk.campaign
    party = characters(campaign)
    items = [
        Item(each.name, partial(_ask_for_figures, desk, [each]), detail=str(estimate(campaign, each).figures))
        for each in party
    ]
    everyone = Item("everyone", partial(_ask_for_figures, desk, party), "enter")
    desk.modes.open(MenuMode("Whose stats?", [everyone, *items], listed=True))


def _about_fights(desk: Desk, trials: list[Trial]) -> list[Item]:
    def search(creature: Listing) -> None:
        _open(desk, FairTrial(desk.game.history.state(desk.viewport.position), creature.key), trials)

    if not has_a_party(desk.campaign):
        return []
    figures = [Item("the party's stats", partial(_the_party, desk), "p")] if characters(desk.campaign) else []
    return [Item("a fair fight", partial(find_creature, desk, search), "f"), *figures]


def _choices(desk: Desk, trial: Trial, trials: list[Trial]) -> list[Item]:
    others = [Item(other.name, partial(_open, desk, other, trials)) for other in trials if other is not trial]
    if len(others) > 1:
        menu = MenuMode("Forecast what?", others, in_order=True, listed=True)
        return [Item("forecast another…", partial(desk.modes.open, menu), "c")]
    return [other._replace(label=f"forecast {other.label}", key="c") for other in others]


def _open(desk: Desk, trial: Trial, trials: list[Trial]) -> None:
    latest = desk.current.forecast
    if not latest or latest.trial != trial or latest.cut_short:
        if latest:
            latest.stop()
        latest = desk.current.forecast = Forecasting(trial, desk.host.forecaster(trial), latest)
    desk.modes.open(ForecastMode(latest, [*_choices(desk, trial, trials), *_about_fights(desk, trials)]))


def show(desk: Desk) -> None:
    """The same as last time, to compare after a change, unless a fight has begun or ended since."""
    state = desk.game.history.state(desk.viewport.position)
    fights, voyages = fight_trials(state, desk.campaign), voyage_trials(state, desk.campaign)
    trials: list[Trial] = [*fights, *voyages] if desk.campaign.fight else [*voyages, *fights]
    if not trials and (items := _about_fights(desk, trials)):
        desk.modes.open(MenuMode("No voyage or enemy to forecast", items))
        return
    if not trials:
        raise Refusal("There is nothing to forecast: no voyage, and no enemy for a ship of the party to fight.")
    last = desk.current.forecast and desk.current.forecast.trial
    same = last.name if last and bool(last.state["fight"]) == bool(state["fight"]) else ""
    _open(desk, next((trial for trial in trials if trial.name == same), trials[0]), trials)
