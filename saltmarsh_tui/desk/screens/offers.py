"""Taking up what the program has offered."""

from functools import partial

from engine.commands.parser import parse_start
from engine.errors import Refusal
from engine.model.campaign import Offer
from engine.model.plain import from_plain
from engine.model.spell import Spell
from engine.rules.combat.limits import carried_out_as, legendary_left
from engine.rules.combat.outcomes import Use
from engine.views.abilities import figures, riders
from engine.words import with_commas
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.commands.playing import enter
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens import foes_turn, in_port, placing, players_turn, targets
from saltmarsh_tui.desk.screens.verbs import open_command
from saltmarsh_tui.desk.shown.taps import Item


def _take_up(desk: Desk, offer: Offer) -> None:
    draft, _ = parse_start(offer.line, desk.campaign)
    if draft.verb.name == "port":
        in_port.put_into_port(desk, draft.context.ship)
    elif not offer.unfinished:
        enter(desk, offer.line)
    elif draft.verb.name == "blast":
        targets.blast(desk)
    elif draft.verb.name == "attack":
        foes_turn.attack(desk, desk.campaign.people[draft.context.by], draft.args["with"], draft.args.get("times", 0))
    elif draft.verb.name == "place":
        placing.place(desk, draft.verb.param("who").type.load(draft.args["who"], desk.campaign)[0])
    elif draft.verb.name == "cast":
        players_turn.aim(desk, desk.campaign.people[draft.context.by], from_plain(draft.args["spell"], Spell))
    elif draft.args:
        guide(desk, draft.verb.name, None, 0, **{name: draft.words_for(name) for name in draft.args})
    else:
        open_command(desk, draft.verb.name)


def _ability(desk: Desk, offer: Offer) -> Use | None:
    if offer.verb != "attack":
        return None
    draft, _ = parse_start(offer.line, desk.campaign)
    return Use.of(desk.campaign, f"{draft.context.by}.{draft.args.get('with')}")


def _items(desk: Desk) -> list[Item]:
    """A creature's ability comes with its figures, and can be turned on someone else."""
    if not desk.view.offers:
        raise Refusal("Nothing is on offer just now.")
    campaign = desk.campaign
    items: list[Item] = []
    elsewhere: list[Item] = []
    for offer in (Offer(label, line) for label, line in desk.view.offers):
        use = _ability(desk, offer)
        done = use and carried_out_as(campaign, use, None).ability
        detail = with_commas(figures(done), riders(done)) if done else ""
        if use and use.ability.takes == "legendary":
            left = legendary_left(campaign, campaign.people[use.user.id])
            detail += f" (costs {use.ability.costs} of {left})"
        items.append(Item(offer.label, partial(_take_up, desk, offer), "" if items else "enter", detail))
        if use and done and done.targeted and not offer.unfinished:
            choose_whom = partial(foes_turn.attack, desk, campaign.people[use.user.id], use.name)
            label = f"{use.user.name}: {use.title} on…"
            elsewhere.append(Item(label, choose_whom, digit_key(len(elsewhere) + 1), heading="another target"))
    return items + elsewhere


def choose(desk: Desk) -> None:
    desk.modes.open(MenuMode("On offer", _items(desk), in_order=True, listed=True))


def take_up(desk: Desk) -> None:
    """At once, if its words stood alone on the screen: a creature's reaction, or the one offer on a button."""
    first, *others = _items(desk)
    if desk.view.reaction or (desk.pointing and not others and not desk.view.question):
        first.run()
    else:
        choose(desk)
