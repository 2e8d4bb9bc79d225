"""What the players' page shows. It is made from the players' view and their log, and so has no secret to keep."""

from engine.game import Game
from engine.views.known import as_known
from engine.views.log import doings
from engine.views.recap import recap
from engine.views.roles import actions_of
from saltmarsh_tui.web.rendering import render
from saltmarsh_tui.whereabouts import whereabouts

ENTRIES = 25


def players_page(game: Game | None = None) -> str:
    view = game.now.view(players=True) if game else None
    if not (game and view and (ship := view.where_the_players_are)):
        return render("players/waiting")
    known = as_known(game.campaign)
    company = [(person, actions_of(known, person.id)) for each in view.ships for person in each.crew]
    log = doings(game.history, len(game.history), ENTRIES, players=True)
    where = whereabouts(view, recap(game.history)) if view.keeps_books else []
    return render("players/page", where=where, view=view, ship=ship, log=log, company=company)
