"""Building an encounter off stage: its ships and foes, their places, and a note."""

from collections.abc import Callable
from functools import partial

from engine.commands.registry import Command
from engine.model.campaign import Actor
from engine.model.crew import checked_name
from engine.model.encounter import Briefing
from engine.model.ship import Ship
from engine.rules.chart.places import carrier, flagship
from engine.rules.core.groups import group_name, roll_call
from engine.rules.dm.encounters import describe
from engine.rules.dm.stage import encounters, lying_in_wait
from engine.words import folded, listed
from saltmarsh_tui.desk.commands.playing import do, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import PlaceMenuMode, point_items
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode, under_headings
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.screens import enemies, engaging, importing
from saltmarsh_tui.desk.screens.placing import USUAL_RANGE
from saltmarsh_tui.desk.shown.taps import Item

SHORT_NOTE = 100  # characters; a longer one would not fit in the message


def spring(desk: Desk, name: str, *, ambush: bool = False) -> None:
    """Ships that join a fight on the chart with no place of their own are offered one."""
    ships = [who.id for who in encounters(desk.campaign)[name] if isinstance(who, Ship) and who.enemy]
    note = desk.campaign.briefings.get(name, Briefing()).note
    if not do(desk, "spring", encounter=name, ambush=ambush):
        return
    campaign = desk.campaign
    unplaced = campaign.chart.in_use and any(id not in campaign.chart.at for id in ships)
    if campaign.fight and unplaced and flagship(campaign):
        engaging.meet_on_the_chart(desk, name)
    elif len(note) > SHORT_NOTE:
        desk.modes.open(PageMode(name, paragraphs([note])))


def encounter_items(desk: Desk, then: Callable[[str], object]) -> list[Item]:
    def label(name: str, waiting: list[Actor]) -> str:
        alone = {group_name(desk.campaign, who) for who in waiting} == {name}
        return name if alone else f"{name} ({listed(roll_call(desk.campaign, waiting))})"

    return [
        Item(label(name, waiting), partial(then, name), digit_key(number))
        for number, (name, waiting) in enumerate(lying_in_wait(desk.campaign).items(), 1)
    ]


def choose(desk: Desk) -> None:
    def named(name: str) -> None:
        same = (other for other in encounters(desk.campaign) if folded(other) == folded(name))
        build(desk, next(same, None) or checked_name(name))

    new = Item("a new one", partial(desk.modes.open, InputMode("The encounter's name: ", named)), "enter")
    groups = {
        "": [new, Item("from a file", partial(importing.choose, desk), "f")],
        "or change": encounter_items(desk, partial(build, desk)),
    }
    desk.modes.open(MenuMode("Build an encounter", under_headings(groups)))


def build(desk: Desk, name: str) -> None:
    """Each change comes back here."""
    campaign = desk.campaign
    waiting, briefing = encounters(campaign).get(name, []), campaign.briefings.get(name, Briefing())
    adding = MenuMode(f"Add to {name}", enemies.items(desk, partial(_add, desk, name), hidden=True))
    items = [Item("done", lambda: None, "enter"), Item("add a ship or foes", partial(desk.modes.open, adding), "a")]
    leaders = [who for who in waiting if who is next(each for each in campaign.fellows(who) if each in waiting)]
    for number, who in enumerate(leaders, 1):
        at, deck = briefing.places.get(who.id), carrier(campaign, who)
        where = f"aboard {deck.name}" if deck is not who else describe(at) if at else "no place yet"
        called = listed(roll_call(campaign, campaign.fellows(who)))
        items.append(Item(called, partial(_member, desk, name, who), digit_key(number), where))
    if waiting:
        note = InputMode("Note: ", partial(_note, desk, name), briefing.note, optional=True)
        items += [
            Item("note", partial(desk.modes.open, note), "n", briefing.note),
            Item("rename", partial(desk.modes.open, InputMode("Its name: ", partial(_rename, desk, name))), "r"),
            Item("spring it", partial(spring, desk, name), "S"),
            Item("spring it as an ambush", partial(spring, desk, name, ambush=True), "A"),
            Item("discard it", partial(do, desk, "encounter discard", encounter=name), "X"),
        ]
    desk.modes.open(MenuMode(f"{name}, off stage", items, listed=not desk.touch))


def _add(desk: Desk, name: str, _: str, adding: Command) -> None:
    before = {who.id for who in desk.campaign.actors}
    if play(desk, adding):
        do(desk, "offstage", None, who=[who for who in desk.campaign.actors if who.id not in before], **{"as": name})
    build(desk, name)


def _note(desk: Desk, name: str, text: str) -> None:
    do(desk, "encounter note", encounter=name, text=text or None)
    build(desk, name)


def _rename(desk: Desk, name: str, new: str) -> None:
    build(desk, checked_name(new) if do(desk, "encounter rename", encounter=name, name=new) else name)


def _member(desk: Desk, name: str, who: Actor) -> None:
    def finish(verb: str, **values: object) -> None:
        do(desk, verb, None, **values)
        build(desk, name)

    def ask_heading(feet: str, point: str) -> None:
        def place(heading: str | None) -> None:
            finish("encounter place", who=who, feet=feet, point=point, heading=heading)

        if not isinstance(who, Ship):
            place(None)
            return
        items = [*point_items(place), Item("toward the party", partial(place, None), "enter")]
        desk.modes.open(MenuMode(f"Which way does {who.name} head?", items))

    called = group_name(desk.campaign, who)
    drop = Item("take out", partial(finish, "remove", who=desk.campaign.fellows(who)), "X")
    lurk = Item("lurk: unseen until it acts", partial(finish, "lurk", person=who), "L")
    more = [lurk, drop] if desk.campaign.creature(who) and not desk.campaign.lurks(who) else [drop]
    if carrier(desk.campaign, who) is not who:
        desk.modes.open(MenuMode(called, more))
        return
    title = f"Where does {called} appear, from the party's ship?"
    desk.modes.open(PlaceMenuMode(title, None, ask_heading, feet=USUAL_RANGE, more=more))
