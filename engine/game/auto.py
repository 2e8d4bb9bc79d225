"""`auto`: the captains' commands for a run of turns, written as ordinary entries that one undo takes back."""

from collections.abc import Iterator

from attrs import Factory, define

from engine.commands.registry import Command, area
from engine.errors import AgainstRules, NotUnderstood
from engine.events import apply
from engine.game.game import Game, Plan
from engine.log.entries import Entry, make_entry
from engine.model.campaign import Campaign, Offer
from engine.model.plain import Plain, updated
from engine.rules.combat.shots import BLAST
from engine.rules.core.roster import dm_runs
from engine.rules.core.steps import current, looking_at, waits_for_an_ac
from engine.rules.doable import Doable
from engine.rules.ship.blows import UNARMORED
from engine.words import listed
from engine.work import Work

KEPT = {"ignite": "Fire got through, and may catch.", "overboard": "Someone may go over the side."}  # offers, by verb


@define
class AutoRun:
    game: Game
    campaign: Campaign
    state: Plain
    origins: Iterator[int]
    entries: list[Entry] = Factory(list)

    def give(self, command: Command) -> Entry:
        game, id = self.game, self.game.history.next_id + len(self.entries)
        parent, origin = self.entries[-1] if self.entries else game.last, next(self.origins, id)
        entry = make_entry(
            self.state, command, game.working, id=id, parent=parent, seed=game.seed, origin=origin, draft=True
        )
        before, self.state = self.state, apply(self.state, entry.changes)
        self.campaign = updated(self.campaign, before, self.state, Campaign)
        self.entries.append(entry)
        return entry


def _origins_undone(game: Game) -> Iterator[int]:
    """Dice follow from origins, so a run that is undone and asked for again keeps them, and is not rerolled."""
    history, origins = game.history, []
    id = history.undone[-1].head if history.undone and history.undone[-1].why == "auto" else history.head
    while not history.on_line(id):
        entry = history.by_id(id)
        origins.append(entry.origin)
        id = entry.parent
    return reversed(origins)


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
    run = AutoRun(game, game.campaign, game.history.state(len(game.history)), _origins_undone(game))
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
                played.append(Played(deed.by or who, deed, run.give(command).reports))
                burst = [offer for offer in run.campaign.offers if offer.line == BLAST] or burst
                kept += [each for each in run.campaign.offers if each.verb in KEPT and each not in offers + kept]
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
    move = game.move(run.entries[-1].id, "auto", after=len(run.entries))
    after = game.now.followed_by(run.campaign, len(game.history) + len(run.entries))
    return Plan([*(entry.record() for entry in run.entries), move], told or ["Done."], public, leads_to=after)
