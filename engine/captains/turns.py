"""Playing the turn in hand, and saying beforehand what that will be."""

from collections.abc import Callable, Iterator

from engine.captains.abilities import from_the_offers
from engine.captains.creatures import plan_foe
from engine.captains.morale import why_beaten
from engine.captains.officers import plan_officer
from engine.captains.plans import Deed, TurnPlan
from engine.captains.ships import plan_ship
from engine.captains.water import swim_for_it
from engine.commands.registry import Command
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.plain import to_plain
from engine.model.ship import Ship
from engine.model.steps import Hit, Shot
from engine.rules.combat.shots import WARNED, warning_for
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Question
from engine.rules.core.roster import dm_runs, on_duty
from engine.rules.core.settling import Reply
from engine.rules.core.steps import ac_wanted, current, looking_at, waiting
from engine.rules.crew.drowning import floundering

ONE_ROW = 68  # characters
PLAIN_ENOUGH = ("load", "volley", "fire", "patch")  # to be hinted by the verb alone, where room is short
ROLL = Deed("answer", {})
ROLLED = to_plain(Reply("roll"))


def plan_turn(campaign: Campaign) -> list[Deed]:
    """What is still to be done with the turn in hand."""
    assert campaign.fight
    plan = TurnPlan(campaign, campaign.actor(campaign.fight.turn))
    who, deck = plan.actor, campaign.ship_of(plan.actor)
    if offered := from_the_offers(campaign):
        return [offered]
    if who.down or unable(campaign, who) or (isinstance(who, Person) and who.prisoner):
        return [plan.ending]
    if campaign.lurks(who):
        return [Deed("onstage", {"who": [who]}, "come", "out of hiding", rethink=True)]
    if isinstance(who, Ship):
        plan_ship(plan, who)
    elif floundering(campaign, who):
        swim_for_it(plan, who)
    elif (who.pc or not who.group) and deck and deck.id == who.ship and deck.enemy == who.enemy and not deck.lost:
        plan_officer(plan, who, deck)
    elif creature := campaign.creature(who):
        plan_foe(plan, who, creature)
    return [*plan.deeds, plan.ending]


def _in_words(deeds: list[Deed]) -> str:
    said = (" ".join(filter(None, (deed.act, deed.what, deed.why))) for deed in deeds)
    *first, last = list(dict.fromkeys(said)) or ["wait"]
    return ", ".join([*first, f"then {last}" if first else last])


def intent(campaign: Campaign) -> str:
    """`Widow: turn to port to bring 4 cannons to bear, then fire`"""
    assert campaign.fight
    who, deeds = campaign.actor(campaign.fight.turn), [deed for deed in plan_turn(campaign) if deed.act]
    who = (deeds and deeds[0].by) or who
    name = f"{who.name}, {who.tactic}" if isinstance(who, Ship) and who.tactic != "gunner" else who.name
    if isinstance(who, Ship) and (why := why_beaten(campaign, who)):
        name += f" ({why})"
    if len(name + _in_words(deeds)) > ONE_ROW:
        deeds = [deed._replace(what="") if deed.verb in PLAIN_ENOUGH and not deed.why else deed for deed in deeds]
    return f"{name}: {_in_words(deeds)}"


def _for_the_table(campaign: Campaign, question: Question, *, rolls_for_players: bool) -> bool:
    theirs = question.decision or (isinstance(question.who, Person) and question.who.pc)
    theirs = theirs or ac_wanted(campaign, question) is not None
    return not question.rollable or (theirs and not rolls_for_players)


def _players_may_warn(campaign: Campaign, target: str) -> bool:
    """Whether someone of theirs has been offered a Warning Cry for that person."""
    person = campaign.people.get(target)
    if not (person and (deck := campaign.ship_of(person))):
        return False
    lookout = on_duty(campaign, deck, "lookout")
    theirs = isinstance(lookout, Person) and not dm_runs(campaign, lookout)
    return theirs and any(offer.line == warning_for(person) for offer in campaign.offers)


def _batch_lacks_an_ac(campaign: Campaign, batch: str) -> bool:
    return any(
        step.batch == batch and ac_wanted(campaign, question) for step, question in waiting(looking_at(campaign))
    )


def awaits_a_cry(campaign: Campaign) -> bool:
    """Whether the next roll is the damage of a hit that the players could still turn aside."""
    hit = asked[0].details if (asked := current(looking_at(campaign))) else None
    return isinstance(hit, Hit) and hit.turned_by(WARNED) and _players_may_warn(campaign, hit.target)


def play_turn(now: Callable[[], Campaign], *, rolls_for_players: bool = False) -> Iterator[tuple[Deed, Command]]:
    """The commands that play the turn in hand, whichever side's it is, with its rolls and the `next` that ends it.

    Carry out each before taking another; `now` gives the campaign as it then stands. They stop short at a question
    that is the DM's to decide or a player's to roll, at an attack on a player whose AC nobody gave, and at a hit that
    a player's Warning Cry would turn aside. Call this again for the rest.
    """
    deeds: list[Deed] = []
    ended = watched = False
    while fight := (campaign := now()).fight:
        if asked := current(looking_at(campaign)) if campaign.steps else None:
            if _for_the_table(campaign, asked[1], rolls_for_players=rolls_for_players):
                return
            step = asked[0]
            if watched and awaits_a_cry(campaign):
                return
            blow = step.details if isinstance(step.details, Shot | Hit) and not rolls_for_players else None
            warnable = bool(blow and _players_may_warn(campaign, blow.target))
            watched = warnable and isinstance(blow, Shot)
            alone = warnable or bool(blow and _batch_lacks_an_ac(campaign, step.batch))  # not with the rest of it
            reply = {"step": step.key, **ROLLED} | ({"alone": True} if alone else {})
            yield ROLL, Command("answer", {"reply": [reply]}, fight.turn, line="roll")
            continue
        if ended or not fight.turn:
            return
        deed, *deeds = deeds or plan_turn(campaign)
        yield deed, deed.command(campaign)
        ended = deed.verb == "next"
        if deed.rethink:
            deeds = []
