"""What must hold after every move. It is written apart from the product's own checks, so that it can catch them out."""

import json
import re
import traceback

from engine.errors import Refusal
from engine.model.campaign import owner_of
from engine.model.plain import to_plain
from engine.views.as_json import as_json
from engine.views.ledger import ledger
from engine.words import CONTROL
from tests.simulator.names import SECRET_NAMES

AN_ID = re.compile(r'"([sp]\d+(?:-\d+)?)(?:\.[\w-]+)?"')
AUTO_MAY_SAY = ("There is no fight", "A question is waiting", "Nobody has a turn", "Nobody would be left")


class Broken(AssertionError):
    """`what` is the same for every failure of a kind, so that a shorter script can be seen to fail alike."""

    def __init__(self, what, detail=""):
        super().__init__(f"{what}\n{detail}".strip())
        self.what = re.sub(r"[sp]?\d+(-\d+)?", "N", what)


def _names_in(text):
    return set(SECRET_NAMES.findall(text))


def _enemy_names(actors):
    return _names_in(" ".join(who.name for who in actors))


def require(holds, what, detail=""):
    if not holds:
        raise Broken(what, detail)


def the_same(one, other, what):
    if one != other:
        shown = (str(each).replace(", ", "\n").splitlines() for each in (one, other))
        raise Broken(what, str([pair for pair in zip(*shown, strict=False) if pair[0] != pair[1]][:4]))


def fault(error):
    last = traceback.extract_tb(error.__traceback__)[-1]
    return Broken(f"A fault: {type(error).__name__} in {last.name}", "".join(traceback.format_exception(error)))


def submit(game, line):
    """The refusal, if the line is refused."""
    lines, campaign, refusal = len(game.save.lines), game.campaign, None
    try:
        said = game.submit(game.read(line)).message
    except Refusal as refused:
        said, refusal = str(refused), refused
        if "fault of its own" in said:
            raise fault(refused.__cause__) from None
        require("leave the game broken" not in said, f"A rule would break the game, by {line.split()[0]}", said)
        require(len(game.save.lines) == lines and game.campaign is campaign, "A refusal changed the game")
        require("no longer in the campaign" not in said or line.startswith("amend"), "It met something removed", said)
        require(line != "auto" or said.startswith(AUTO_MAY_SAY) or "AC is not known" in said, "auto is refused", said)
    require(said and not CONTROL.search(said.replace("\n", "")), "The message is not fit to show", said)
    require("rules have changed" not in said, "A correction blames a change of rules", said)
    return refusal


def _ids(state, before):
    """Read from the stored state, so that it holds for every field, listed anywhere or not."""
    known, earlier = ({*each["ships"], *each["people"], *each["groups"]} for each in (state, before or state))
    for field, value in state.items():
        checked = known >= earlier and value is before.get(field)
        if not checked and field != "steps":  # a listed step stays to show its result
            loose = set(AN_ID.findall(json.dumps(value))) - known
            require(not loose, f"An id in {field} refers to nothing", f"{loose} in {value}")


def _stage(campaign):
    def in_sight(id):
        return campaign.on_stage(who := campaign.actor(id)) and campaign.seen(who)

    if fight := campaign.fight:
        lurking = [id for id in fight.rolls if campaign.on_stage(who := campaign.actor(id)) and campaign.lurks(who)]
        require(all(in_sight(id) or id in lurking for id in fight.rolls), "Someone in the order is off stage or unseen")
        require(not fight.turn or fight.turn in fight.rolls, "It is the turn of someone who is not in the fight")
    require(not campaign.voyage or in_sight(campaign.voyage.ship), "The ship on the voyage is off stage or unseen")
    for ship in campaign.ships.values():
        require(all(ship.id in campaign.ships[id].locked for id in ship.locked), "A ship is locked on one side only")
    require(all(campaign.has(owner_of(each.on)) for each in campaign.effects), "An effect is on nobody")


def _figures(campaign):
    for ship in campaign.ships.values():
        counts = (ship.hands, ship.boarders, ship.holes, ship.flooding, ship.bill, ship.wages, ship.anchor)
        require(min(*counts, *(store.held for store in ship.stores.values())) >= 0, "A ship's count is below 0")
        require(0 <= ship.flight <= ship.flight_max, "A ship's flight time is impossible")
        require(all(0 <= part.hp <= part.max for part in ship.parts.values()), "A part's hit points are impossible")
        require(ship.sky or ship.status != "airborne", "A water ship is in the air")
    for person in campaign.people.values():
        hp = person.hp or 0
        most = hp if person.max is None else person.max + campaign.raised(person)
        require(0 <= hp <= most, "Someone's hit points are impossible")
        require(0 <= person.exhaustion <= 6 and person.temp_hp >= 0, "Someone's figure is impossible")


def _offers(game):
    for label, line in game.now.view().offers:
        try:
            if not line.endswith(" "):
                game.plan(game.read(line))
        except Refusal as refusal:
            has_a_page = line.startswith("port") and "in debt" in str(refusal)  # on which the money can be found
            require(has_a_page, f"The offer of {line.split()[0]} cannot be taken", f"{label}: {refusal}")


def _purse(game):
    if game.campaign.purse is not None:
        require(sum(line[0] for line in ledger(game.history)) == game.campaign.purse, "The purse is not its ledger")


class Watcher:
    """It remembers whom the players have met, and what the game was after each entry."""

    def __init__(self):
        self.met = set()
        self.states = {}
        self.stored = {}  # the state that it last checked

    def note_the_seen(self, campaign):
        """One command may sight a ship, with those on her deck, and leave her behind."""
        passed = [who for who in campaign.actors if who.left_behind and _enemy_names([who]) - self.met]
        decks = {who.id for who in passed}
        on_deck = [each for each in campaign.people.values() if each.aboard in decks and not each.unseen]
        self.met |= _enemy_names([*filter(campaign.seen, campaign.actors), *passed, *on_deck])

    def no_unseen_name(self, campaign, shown, where):
        if unseen := _enemy_names(campaign.actors) - self.met:
            leaked = unseen & _names_in(text := str(shown))
            require(not leaked, f"An unseen name is in {where}", f"{leaked} in {text[-1500:]}")

    def after_a_move(self, game):
        campaign = game.campaign
        the_same(self.states.setdefault(game.history.head, campaign), campaign, "Undo does not restore the game")
        _stage(campaign)
        _figures(campaign)
        try:
            views = [game.now.view(players=players) for players in (False, True)]
            json.dumps(list(map(as_json, views)))
        except Exception as error:
            raise fault(error) from None
        before, self.stored = self.stored, game.history.state(len(game.history))
        _ids(self.stored, before)
        _offers(game)
        _purse(game)
        self.note_the_seen(campaign)
        heard = [report.public for report in game.last.reports] if game.last else []
        gone = _names_in(" ".join(heard)) - _enemy_names(campaign.actors)
        self.met |= gone  # met, and taken out of the campaign, by one command
        self.no_unseen_name(campaign, views[1], "the players' view")
        self.no_unseen_name(campaign, " ".join(heard), "what the players hear")
        the_same(to_plain(campaign), self.stored, "The save is not the game")


def accepts(game, line):
    """Whether the line is accepted, with all that must hold checked if it is."""
    watcher = Watcher()
    watcher.met = _enemy_names(game.campaign.actors)  # for all it knows
    if submit(game, line):
        return False
    watcher.after_a_move(game)
    return True
