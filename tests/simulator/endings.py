"""What must hold at the end of a game."""

import io
from contextlib import redirect_stdout

from engine.errors import Refusal
from engine.forecast.fights import fight_trials
from engine.forecast.voyages import voyage_trials
from engine.game import Game
from engine.game.corrections import Retelling
from engine.views.as_json import as_json
from engine.words import quoted
from engine.work import finish
from saltmarsh_tui.export.log import write_log
from saltmarsh_tui.terminal.printing import print_table
from saltmarsh_tui.web.players_page import players_page
from tests.simulator.checks import require, submit, the_same

RETOLD = 40  # of the last entries
ANSWERS = ("skip", "roll", "no", "yes")
FORECAST_MAY_SAY = ("while she cannot sail on", "past the limit: 1 to 1,000 dice")  # as a critical hit of 1000d6 is
WAYS_ON = ("fight end !", "chase end", "ship add Lifeboat brig", "voyage 2 ship=Lifeboat !", "leg start !", "leg end !")


def check_the_log(game, since=1):
    """The save reopens as it stands, and deciding every entry again gives the same entry."""
    reopened = Game.open(game.save.path, write=False)
    the_same(reopened.campaign, game.campaign, "The reopened save is not the live state")
    history = game.history
    the_same((reopened.history.line, reopened.history.done), (history.line, history.done), "Another line is reopened")
    again = Retelling(history, game.seed + 1, since)  # another seed: only the recorded dice may count
    for position in range(since, len(history) + 1):
        old = history.entry(position)
        new = again.again(old, again.state, again.state)
        require(not isinstance(new, Refusal), "An entry cannot be decided again", f"{old.line}: {new}")
        again.add(new)
        told = [(each.reports, each.changes, each.dice) for each in (old, new)]
        the_same(*told, f"An entry of {old.command.verb} is decided otherwise the second time")


def _exports(sitting):
    game = sitting.game
    for players, suffix in (
        ((True, ".html"), (False, ".md")) if sitting.seed % 4 < 2 else ((True, ".md"), (False, ".html"))
    ):
        finish(write_log(game.history, out := sitting.folder / f"log{suffix}", title="Log", players=players))
        with redirect_stdout(io.StringIO()) as panes:
            print_table(game.now.view(players=players), game.history, len(game.history))
        if players:
            text = out.read_text(encoding="utf-8") + panes.getvalue() + players_page(game)
            sitting.watcher.no_unseen_name(game.campaign, text, "the players' log or page")


def check_the_forecasts(game):
    state = game.history.state(len(game.history))
    for trial in [*voyage_trials(state, game.campaign), *fight_trials(state, game.campaign)][:2]:
        try:
            trial.sum_up([trial.run(0)]).as_json()
        except Refusal as refusal:
            explained = any(words in str(refusal) for words in FORECAST_MAY_SAY)
            require(explained, f"A forecast of a {trial.noun} is refused", str(refusal))


def _secrets(campaign):
    yield "note The cook is a spy"
    yield "ship add Twin galley enemy hidden"
    yield "foe merrow 2 name=Twin hidden"
    for ship in (each for each in campaign.ships.values() if each.enemy):
        for ruling in ("tactic runner", "quality -3", "hull.ac 33", "dex 9"):
            yield f"set {quoted(ship.name)}.{ruling}"
        yield f"stock silk 7 {quoted(ship.name)}"
    for person in (each for each in campaign.people.values() if each.enemy):
        yield f"set {quoted(person.name)}.ac 33"
    if campaign.voyage:
        yield "set voyage.surroundings featureless"


def _twins(game):
    def shown():
        return as_json(game.now.view(players=True)), players_page(game)

    submit(game, "note A command of no account, after which whatever was due has followed")
    before = shown()
    for secret in list(_secrets(game.campaign))[:12]:
        if not submit(game, secret):
            the_same(
                before, shown(), f"The players can tell a twin apart, after {secret.split()[0]} {secret.split()[-1]}"
            )
            submit(game, "undo")


def _goes_on(game):
    for line in WAYS_ON:
        for _ in range(200):
            if not game.now.view().question or all(submit(game, answer) for answer in ANSWERS):
                break
        require(not (question := game.now.view().question), "A question cannot be got past", str(question))
        refusal = submit(game, line)
        require(
            not refusal or str(refusal).startswith("There is no "), f"The game cannot go on by {line}", str(refusal)
        )


def check_the_end(sitting):
    game = sitting.game
    check_the_log(game, max(len(game.history) - RETOLD, 1))
    _exports(sitting)
    check_the_forecasts(game)
    _twins(game)
    _goes_on(game)
