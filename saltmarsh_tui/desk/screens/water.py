"""Who goes overboard, and who is hauled back."""

from functools import partial

from engine.commands.arguments import spell_name
from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.rules.ship.overboard import Swimmers
from engine.words import counted
from saltmarsh_tui.desk.commands.acting import acting_ship
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.playing import do, lacking, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import person_keys
from saltmarsh_tui.desk.modes.menu import MenuMode, on_a_digit, under_headings
from saltmarsh_tui.desk.shown.taps import Item

FEW = 5


def choose(desk: Desk) -> None:
    """Someone's letter takes them out of the water if they are in it, and otherwise puts them in."""
    campaign, ship, keys = desk.campaign, acting_ship(desk), person_keys(desk.campaign)
    going = lacking(desk, "who", "overboard", **{"from": ship})

    def item(verb: str, who: Actor) -> Item:
        if isinstance(who, Person):
            return Item(who.name, partial(do, desk, verb, who=who), keys[who.id], target=spell_name(who))
        return Item(f"all from {who.name}", partial(do, desk, verb, who=who))

    def send(count: int) -> None:
        play(desk, going(str(count)))

    def ask_how_many(key: str = "") -> None:
        ask_for(desk, "How many hands go overboard?", going, start=key, buttons=())

    ours, theirs = (Swimmers.of_side(campaign, enemy=enemy) for enemy in (False, True))
    back = [item("rescue", each) for each in (*ours.actors(campaign), *theirs.actors(campaign))]
    over = [item("overboard", each) for each in campaign.aboard(ship) if campaign.seen(each) and not each.dead]
    if ship.hands:
        few = range(1, min(ship.hands, FEW if desk.touch else 1) + 1)  # a keyboard types the number
        over += [Item(counted(count, "hand"), partial(send, count), "h" if count == 1 else "") for count in few]
        over.append(Item("a number of hands", ask_how_many, "#"))
    everyone = [Item("all of ours", partial(do, desk, "rescue"), "enter")] if ours.heads else []
    groups = {"haul back": everyone + back, f"goes overboard from {ship.name}": over}
    desk.modes.open(MenuMode("Overboard", under_headings(groups), on_a_digit(desk, ask_how_many)))
