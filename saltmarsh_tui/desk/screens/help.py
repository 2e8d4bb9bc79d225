"""Help: the keys, every command, and the rules."""

import re
from functools import partial
from importlib.resources import files

from attrs import evolve

from engine.commands.draft import context_for
from engine.commands.registry import Verb, typed_verbs
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import FinderMode, MenuMode
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.screens import own_rules
from saltmarsh_tui.desk.screens.verbs import open_command
from saltmarsh_tui.desk.shown.pages import KeyList, MarkdownText
from saltmarsh_tui.desk.shown.taps import Hint, Item

SECTION = re.compile(r"^## (.+)\n((?:(?!#{1,2} ).*\n?)*)", re.MULTILINE)
ANSWERS = (
    Hint("17", "", "The total called at the table; we add the ship's bonuses"),
    Hint("=17", "", "A final total: nothing is added"),
    Hint("17 nat20", "", "With the natural roll, for attacks and for getting lost"),
    Hint("11 12 17", "", "Several rolls of one step"),
    Hint("+4", "", "Add to the last check, after the fact"),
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
    desk.modes.open(PageMode("Help", _key_list(desk), [search]))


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
    items += [Item(verb.name, partial(_usage, desk, verb), detail=verb.summary) for verb in verbs]
    own = own_rules.to_look_up(desk)
    texts = [*sections.values(), *(verb.usage for verb in verbs), *(item.label for item in own)]
    desk.modes.open(FinderMode("Look up", items + own, texts))


def palette(desk: Desk) -> None:
    """Every hotkey and command; those that suit the moment come first."""
    campaign = desk.campaign
    screens = [
        Item(hotkey.label, partial(desk.use_hotkey, id), detail=f"{hotkey.about} ({desk.keymap.name(id)})")
        for id, hotkey in sorted(desk.keymap.hotkeys.items(), key=lambda pair: not pair[1].hinted(desk))
        if hotkey.label not in typed_verbs() and id not in ("palette", "enter")
    ]
    context = context_for(campaign)
    verbs = sorted(typed_verbs(campaign).values(), key=lambda verb: (not verb.when(context), verb.area))
    ranked = screens + [
        Item(verb.name, partial(open_command, desk, verb.name), detail=verb.summary, heading=verb.area)
        for verb in verbs
    ]
    if desk.pointing:  # a finger cannot type to narrow the list, so it gets the buttons all at once
        in_place = sorted(ranked, key=lambda item: (item.heading, item.label))
        desk.modes.open(MenuMode("Everything", [item._replace(detail="") for item in in_place]))
    else:
        desk.modes.open(FinderMode("Commands", ranked))
