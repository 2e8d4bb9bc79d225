"""`auto`: the captains' commands for a run of turns, written as ordinary entries that one undo takes back."""

from collections.abc import Iterator

from engine.commands.registry import Command, area
from engine.errors import AgainstRules, NotUnderstood
from engine.game.game import Game, Plan
from engine.game.runs import Run
from engine.model.campaign import Campaign, Offer
from engine.rules.combat.shots import BLAST
from engine.rules.core.roster import dm_runs
from engine.rules.core.steps import current, looking_at, waits_for_an_ac
from engine.rules.doable import Doable
from engine.rules.ship.blows import UNARMORED
from engine.words import listed
from engine.work import Work

KEPT = {  # offers, by verb
    "ignite": "Fire got through, and may catch.",
    "overboard": "Someone may go over the side.",
    "cast": "Someone may have been in a spell's area.",
}


def _why_it_waits(campaign: Campaign) -> str:
    if not (asked := current(looking_at(campaign))):
        return "Nobody has a turn yet."
    question = asked[1]
    return f"A question is waiting: {f'{question.who.doer}, ' if question.who else ''}{question.title.rstrip('?')}."


def _for_the_players(campaign: Campaign, burst: list[Offer], kept: list[Offer]) -> Iterator[tuple[str, list[Offer]]]:
    """These offers would lapse at a captain's next command, before the DM had seen them."""
    from engine.captains import awaits_a_cry

    if awaits_a_cry(campaign):
        yield "A Warning Cry would turn that hit aside.", []
    deck = campaign.ships.get(campaign.blast.ship) if burst and campaign.blast else None
    if deck and campaign.aboard(deck):
        yield f"Someone on {deck.name}'s deck may have stood in the last burst.", burst
    for verb, why in KEPT.items():
        if offers := [each for each in kept if each.verb == verb and Doable(campaign).takes(each)]:
            yield why, offers


@area("Fight", lambda campaign: campaign.fight, on_log=True)(
    "auto", "Captains play this turn, and every turn of the DM's up to the next that is the players'"
)
def auto(game: Game) -> Work[Plan]:
    from engine.captains import Played, play_turn, second_thoughts, sum_up  # not at launch

    if not (fight := game.campaign.fight):
        raise NotUnderstood("There is no fight.", "Begin one", "fight start")
    run = Run(game, "auto")
    played: list[Played] = []
    burst: list[Offer] = []
    kept: list[Offer] = []
    had_a_turn: list[str] = []  # with no player left in the order, it stops after a round
    while fight and fight.turn and fight.turn not in had_a_turn:
        who = run.campaign.actor(fight.turn)
        if had_a_turn and not dm_runs(run.campaign, who):
            break
        yield len(had_a_turn) / len(fight.order)
        had_a_turn.append(who.id)
        try:
            for deed, command in play_turn(lambda: run.campaign):
                offers = run.campaign.offers
                doer = played[-1].who if played and deed.verb == "answer" else deed.by or who
                played.append(Played(doer, deed, run.give(command).reports))
                burst = [offer for offer in run.campaign.offers if offer.line == BLAST] or burst
                fresh = (each for each in run.campaign.offers if each not in offers + kept)
                kept += [each for each in fresh if each.verb in KEPT and not (each.unfinished or each.pressing)]
                if deed.verb == "melee" and any(offer not in offers for offer in run.campaign.offers):
                    break  # a side has broken, and its terms are the DM's to decide
        except AgainstRules as objection:  # overruling `auto` would not help, so it must not be offered
            raise NotUnderstood(f"Play {who.name}'s turn by hand, since the rules object: {objection}") from objection
        fight = run.campaign.fight
    unarmored = waits_for_an_ac(run.campaign)
    if not played and unarmored:
        raise NotUnderstood(f"{unarmored.name}'s AC is not known.", "Give it", "dc AC")
    if not played:
        raise NotUnderstood(_why_it_waits(game.campaign))
    told, public = (sum_up(played, run.campaign, players=players) for players in (False, True))
    for why, offers in [*second_thoughts(run.campaign, had_a_turn), *_for_the_players(run.campaign, burst, kept)]:
        run.give(
            Command(
                "suggest",
                {"why": why, "offers": [[each.label, each.line, each.choice] for each in offers]},
                line="auto",
            )
        )
        told += [] if offers is burst else [why]  # that offer speaks for itself
    if assumed := dict.fromkeys(each.who for entry in run.entries for each in entry.guessed if each.figure == "ac"):
        told.append(f"AC {UNARMORED} was assumed for {listed(run.campaign.actor(id).name for id in assumed)}.")
    if unarmored:
        told.append(f"{unarmored.name}'s AC is not known, so the attack waits for it.")
    return run.plan(told, public)
