"""Where each button goes, in a terminal and on the tablet, and the few that stand beside a number pad."""

from collections.abc import Sequence

from saltmarsh_tui.desk.display import Hint, TextTap

UNITS = (Hint("m", "minutes"), Hint("h", "hours"), Hint("d", "days"))
DICE = (Hint("d", "d (dice)"),)
NATURALS = (Hint("", "nat 20", tap=TextTap(" nat20")), Hint("", "nat 1", tap=TextTap(" nat1")))

# Each hotkey's button is always in the same place, which it shares only with those wanted at other moments.
# One that asks a question shares with none that answers, so a tap too many answers nothing.
PLACES = (
    ("crew", "weather", "go", "launch hold melee auto", "correct", "offers chart"),
    ("damage", "heal", "actions", "advantage bail", "disadvantage patch", "overrule dc average steer"),
    (
        "fire time",
        "fire-at forecast",
        "volley roll-leg again",
        "yes load",
        "no aim load-with books",
        "skip group where",
    ),
    ("undo", "redo", "hide", "ship", "palette", "enter next"),
)
ACROSS = len(PLACES[0])
HOMES = {id: home for home, ids in enumerate(ids for row in PLACES for ids in row) for id in ids.split()}
ONWARD, BACK = HOMES["enter"], HOMES["palette"]


def home_of(hint: Hint) -> int | None:
    return HOMES.get(hint.id) if hint.id else {"enter": ONWARD, "escape": BACK, "backspace": BACK}.get(hint.key)


def at_home(hints: Sequence[Hint], places: range) -> tuple[dict[int, Hint], list[Hint]]:
    """Those in their places, and those that need a free one. A hotkey with no home is under “more…”."""
    placed: dict[int, Hint] = {}
    loose = []
    for hint in hints:
        if (home := home_of(hint)) is not None and home in places and home not in placed:
            placed[home] = hint
        elif home is not None or not hint.id:
            loose.append(hint)
    return placed, loose
