"""Where each button goes, in a terminal and on the tablet, and the few that stand beside a number pad."""

from collections.abc import Sequence

from saltmarsh_tui.desk.shown.taps import Hint, TextTap

IN_DAYS, IN_MILES = Hint("d", "days"), Hint("", "miles", tap=TextTap("mi"))
UNITS = (Hint("m", "minutes"), Hint("h", "hours"), IN_DAYS)
DICE = (Hint("d", "d (dice)"),)
MILES = (Hint(".", "decimal point"), IN_MILES)
NATURALS = (Hint("", "nat 20", tap=TextTap(" nat20")), Hint("", "nat 1", tap=TextTap(" nat1")))

# Each hotkey's button is always in the same place. Of those that share one, the first that is wanted has it.
# One that fires shares with none that answers, so a tap too many answers nothing.
PLACES = (
    (
        "attack crew",
        "cast weather",
        "go",
        "douse launch hold flip chart tips",
        "overrule overboard correct",
        "auto all-offers offers",
    ),
    ("damage", "heal", "actions", "advantage bail", "disadvantage patch", "dc average steer"),
    (
        "fire time",
        "fire-at forecast",
        "volley volley-at aim roll-leg again",
        "yes load",
        "no load-with books",
        "skip melee group where",
    ),
    ("undo", "redo", "hide", "ship", "palette", "enter next"),
)
IN_THE_BAR = ("ship", "chart", "hide", "replay", "edit", "campaigns")  # at the top of the tablet's page
ACROSS = len(PLACES[0])
HOMES = {id: home for home, ids in enumerate(ids for row in PLACES for ids in row) for id in ids.split()}
RANKS = {id: rank for rank, id in enumerate(HOMES)}
ONWARD, BACK = HOMES["enter"], HOMES["palette"]


def home_of(hint: Hint) -> int | None:
    return HOMES.get(hint.id) if hint.id else {"enter": ONWARD, "escape": BACK, "backspace": BACK}.get(hint.key)


def at_home(hints: Sequence[Hint], places: range) -> tuple[dict[int, Hint], list[Hint]]:
    """Those in their places, and the words that need a free one. A hotkey with no place is under “more…”."""
    placed: dict[int, Hint] = {}
    unplaced = []
    for hint in sorted(hints, key=lambda hint: RANKS.get(hint.id, -1)):
        if (home := home_of(hint)) is not None and home in places and home not in placed:
            placed[home] = hint
        elif not hint.id and (hint.key or hint.tap):
            unplaced.append(hint)
    return placed, unplaced
