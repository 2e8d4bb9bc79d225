"""Help: the keys, every command, and the rules."""

import re
from functools import partial
from importlib.resources import files

from attrs import evolve

from engine.commands.draft import context_for
from engine.commands.registry import Verb, typed_verbs
from engine.data.spellbook import spell_keys
from engine.model.crew import ROLES
from engine.views.groups import member_of
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import Hotkey
from saltmarsh_tui.desk.modes.menu import FinderMode, ShortMenuMode
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.screens import crew, own_rules
from saltmarsh_tui.desk.screens.looking_up import spells_and_creatures
from saltmarsh_tui.desk.screens.verbs import open_command
from saltmarsh_tui.desk.shown.buttons import IN_THE_BAR, ONWARD, at_home
from saltmarsh_tui.desk.shown.pages import KeyList, MarkdownText
from saltmarsh_tui.desk.shown.taps import Hint, Item

SECTION = re.compile(r"^## (.+)\n((?:(?!#{1,2} ).*\n?)*)", re.MULTILINE)
SEA_WORD = re.compile(r"^\| \*\*(.+?)\*\* \| (.+) \|$", re.MULTILINE)
OFTEN = ("effect", "roll")  # commands with no button of their own
# By command or hotkey, what else a DM calls it.
OTHER_NAMES = {
    "ambush": "surprise",
    "books": "gold money inventory",
    "buy": "shop purchase supplies",
    "cast": "spell magic",
    "correct": "mistake typo",
    "crew": f"prisoner recruit {' '.join(ROLES)}",
    "damage": "hurt kill",
    "edit": "stats sheet character level settings multiattack",
    "effect": "condition status poisoned prone stunned",
    "fight end": "flee retreat",
    "fight start": "initiative combat battle surprise",
    "fire": "shoot cannon",
    "foe": "monster creature enemy npc",
    "forecast": "balance difficulty",
    "overboard": "swim drown",
    "patch": "leak",
    "plunder": "loot cargo treasure",
    "port": "dock harbour harbor town prisoner",
    "rest": "sleep",
    "share": "loot treasure",
    "stock": "cargo buy rations ammo supplies",
    "volley": "broadside",
    "voyage": "travel journey",
}
ANSWERS = (
    Hint("17", "", "The total called at the table; we add the ship's bonuses"),
    Hint("=17", "", "A final total: nothing is added"),
    Hint("17 nat20", "", "With the natural roll, for attacks and for getting lost"),
    Hint("11 12 17", "", "Several rolls of one step"),
    Hint("+4", "", "Add to the last check, after the fact"),
)

BY_TOUCH = (
    "The buttons show what can be done now, and the gold one goes on. “more…” has all the rest, and a search.",
    "When a roll is asked for, tap in the total that the player calls, or let Saltmarsh roll it.",
    "Tap a person, a ship or a part to act on it. Tap a line of the log to correct it.",
    "“undo” takes anything back. If the rules object, “do it anyway” overrules them. Everything is saved as you go.",
)


def _key_list(desk: Desk) -> KeyList:
    keys = desk.keymap.keys
    hints = [Hint(keys[id], "", hotkey.about, "Keys") for id, hotkey in desk.keymap.hotkeys.items()]
    hints.sort(key=lambda hint: (hint.key.isalpha() and len(hint.key) == 1, hint.key.lower(), hint.key.isupper()))
    hints = [evolve(each, heading="Answering a question") for each in ANSWERS] + hints
    hints.append(Hint("[ ]", "", "Scroll the log, or a page such as this", "Keys"))
    hints.append(Hint("{ }", "", "Scroll the other panes", "Keys"))
    return KeyList(tuple(hints))


def keys(desk: Desk) -> None:
    search = Item("look up a rule or a command", partial(look_up, desk), "/")
    shown = paragraphs(BY_TOUCH) if desk.pointing else _key_list(desk)
    listing = [Item("the keys", partial(desk.modes.open, PageMode("Keys", _key_list(desk))), "k")] * desk.pointing
    desk.modes.open(PageMode("Help", shown, [search, *listing]))


def rule_sections() -> dict[str, str]:
    pages = sorted(files("saltmarsh_tui.manual").iterdir(), key=lambda page: page.name)
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages if page.name.endswith(".md"))
    return dict(SECTION.findall(text))


def _usage(desk: Desk, verb: Verb) -> None:
    playing = desk.open_game is not None and desk.viewport.past is None
    use_it = [Item("use it", partial(open_command, desk, verb.name), "enter")] if playing else []
    desk.modes.open(PageMode(verb.name, paragraphs([verb.usage, f"{verb.summary}."]), use_it))


def look_up(desk: Desk) -> None:
    def read(title: str, text: str) -> None:
        if "†" in text:
            text += "\n\n† marks a number that is ours, where the house rules give none."
        desk.modes.open(PageMode(title, MarkdownText(text), [Item("look up another", partial(look_up, desk), "/")]))

    sections, verbs = rule_sections(), typed_verbs(desk.campaign if desk.open_game else None).values()
    items = [Item(title, partial(read, title, text), detail="rule") for title, text in sections.items()]
    items += [Item(verb.name, partial(_usage, desk, verb), detail=verb.gist) for verb in verbs]
    others = own_rules.to_look_up(desk) + spells_and_creatures(desk)
    texts = [*sections.values(), *(verb.usage for verb in verbs), *(item.label for item in others)]
    desk.modes.open(FinderMode("Look up", items + others, texts))


def _meanings(desk: Desk) -> list[Item]:
    def item(words: str, meaning: str) -> Item:
        page = PageMode(words, paragraphs([f"{meaning}."]))
        return Item(f"{words}?", partial(desk.modes.open, page), detail=meaning, names=tuple(words.lower().split(", ")))

    return [item(*row) for row in SEA_WORD.findall(rule_sections()["Sea words"])]


def palette(desk: Desk) -> None:
    """Every hotkey and command, with those that suit the moment first; and what any sea word means."""
    campaign, context = desk.campaign, context_for(desk.campaign)
    bar = IN_THE_BAR if desk.served else ()
    hints = [each for each in desk.table.prompt(desk).hints if each.id not in bar] if desk.pointing else []
    on_screen = {*(each.id for each in at_home(hints, range(ONWARD + 1))[0].values()), *bar, "next"}

    def names(name: str) -> tuple[str, ...]:
        spells = spell_keys(campaign.own_rules.spells) if name == "cast" else ()
        return (name, *OTHER_NAMES.get(name, "").split(), *(key.replace("-", " ") for key in spells))

    def pressing(hotkey: Hotkey[Desk]) -> Item:
        detail = hotkey.about if desk.touch else f"{hotkey.about} ({desk.keymap.name(hotkey.id)})"
        now = bool(hotkey.hinted(desk) or hotkey.id in ("note", "help")) and not (hotkey.secret and desk.hidden)
        use = partial(desk.use_hotkey, hotkey.id)
        return Item(hotkey.label, use, "", detail, names=names(hotkey.id)[1:], now=now and hotkey.id not in on_screen)

    def giving(verb: Verb) -> Item:
        use, now = partial(open_command, desk, verb.name), verb.name in OFTEN and bool(verb.when(context))
        return Item(verb.label.replace("-", " "), use, "", verb.gist, verb.area, names=names(verb.name), now=now)

    hotkeys = sorted(desk.keymap.hotkeys.values(), key=lambda hotkey: not hotkey.hinted(desk))
    verbs = sorted(typed_verbs(campaign).values(), key=lambda verb: (not verb.when(context), verb.area))
    ranked = [
        pressing(each) for each in hotkeys if each.label not in typed_verbs() and each.id not in ("palette", "enter")
    ]
    ranked += map(giving, verbs)
    named = (
        each for each in campaign.people.values() if campaign.ships and not (each.dead or member_of(campaign, each))
    )
    people = [Item(each.name, partial(crew.choose_role, desk, each), detail="role, condition, stats") for each in named]
    search = partial(desk.modes.open, FinderMode("Search", ranked + _meanings(desk) + people))
    if desk.pointing:  # a finger is slow to type, so it gets buttons first
        in_place = sorted((item._replace(detail="") for item in ranked), key=lambda item: (item.heading, item.label))
        desk.modes.open(ShortMenuMode(desk, "Everything", [Item("search…", search, "/"), *in_place]))
    else:
        search()
