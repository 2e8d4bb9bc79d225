"""What the players' page shows. It is made from the players' view and their log, and so has no secret to keep."""

from typing import NamedTuple

from engine.game import Game
from engine.views.headlines import headline
from engine.views.known import as_known
from engine.views.log import LogLine, doings
from engine.views.people import PersonView
from engine.views.question import QuestionView, question_view
from engine.views.recap import recap
from engine.views.roles import Condition, actions_of, conditions_of
from saltmarsh_tui.web.rendering import render
from saltmarsh_tui.whereabouts import whereabouts

ENTRIES = 25


class Card(NamedTuple):
    person: PersonView
    headline: list[LogLine]
    asked: QuestionView | None
    conditions: list[Condition]
    actions: dict[str, str]


def players_page(game: Game | None = None) -> str:
    view = game.now.view(players=True) if game else None
    if not (game and view and (ship := view.where_the_players_are)):
        return render("players/waiting")
    known = as_known(game.campaign)
    log = doings(game.history, len(game.history), ENTRIES, players=True)

    def news(id: str = "") -> list[LogLine]:
        return (known.fight and headline(game.history, known, id)) or (log[0] if log else [])

    def card(who: PersonView) -> Card:
        asked = question_view(game.campaign, players=True, of=who.id)
        in_full = {effect.text for effect in known.effects}  # among its conditions
        who = who._replace(notes=tuple(each for each in who.notes if each not in in_full))
        return Card(who, news(who.id), asked, conditions_of(known, who.id), actions_of(known, who.id))

    cards = [card(person) for each in view.ships for person in each.crew]
    where = whereabouts(view, recap(game.history)) if view.keeps_books else []
    return render("players/page", where=where, view=view, ship=ship, log=log, cards=cards, news=news())
