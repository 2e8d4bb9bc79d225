"""What the players' page shows. It is made from the players' view and their log, and so has no secret to keep."""

from typing import NamedTuple

from engine.events.facts import Rolled
from engine.game import Game
from engine.game.game import Moment
from engine.views.headlines import headline
from engine.views.known import as_known
from engine.views.log import LogLine, doings
from engine.views.people import PersonView
from engine.views.question import QuestionView, question_view
from engine.views.recap import recap
from engine.views.roles import Condition, actions_of, conditions_of
from engine.words import quoted
from saltmarsh_tui.web.rendering import render
from saltmarsh_tui.whereabouts import whereabouts

ENTRIES = 25


class Card(NamedTuple):
    person: PersonView
    headline: list[LogLine]
    asked: QuestionView | None
    conditions: list[Condition]
    actions: dict[str, str]


def _settled(game: Game) -> Moment:
    """A failed save that a Legendary Resistance may yet turn is held back, until the DM spends one or plays on."""
    rolls = [fact for fact in game.last.facts if isinstance(fact, Rolled)] if game.last else []
    ways_out = {f"resist {quoted(roll.who)}" for roll in rolls if roll.step == "save" and not roll.passed}
    undecided = any(offer.line in ways_out for offer in game.campaign.offers)
    return game.moment(len(game.history) - 1) if undecided else game.now


def players_page(game: Game | None = None) -> str:
    if not game:
        return render("players/waiting")
    now = _settled(game)
    view, known = now.view(players=True), as_known(now.campaign)
    if not (ship := view.where_the_players_are):
        return render("players/waiting")
    log = doings(game.history, now.entry, ENTRIES, players=True)

    def news(id: str = "") -> list[LogLine]:
        return (known.fight and headline(game.history, now.entry, known, id)) or (log[0] if log else [])

    def card(who: PersonView) -> Card:
        asked = question_view(now.campaign, players=True, of=who.id)
        in_full = {effect.text for effect in known.effects}  # among its conditions
        who = who._replace(notes=tuple(each for each in who.notes if each not in in_full))
        return Card(who, news(who.id), asked, conditions_of(known, who.id), actions_of(known, who.id))

    cards = [card(person) for each in view.ships for person in each.crew]
    where = whereabouts(view, recap(game.history)) if view.keeps_books else []
    return render("players/page", where=where, view=view, ship=ship, log=log, cards=cards, news=news())
