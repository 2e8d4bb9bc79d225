"""A few keys or taps at the desk, chosen from what the screen offers."""

from saltmarsh_tui.desk.shown.display import Menu
from saltmarsh_tui.desk.shown.taps import CourseTap, DragTap, HotkeyTap, KeyTap, ShipTap, TargetTap
from tests.simulator.sitting import key, tap

# They leave the game, or start other processes.
LEFT_ALONE = ("quit", "campaigns", "forecast", "the odds")
TYPED = ("17", "3", "12", "5", "20", "2d6", "Bosk", "")
LONGEST = 8  # steps through menus


def _in_the_panes(desk, random):
    campaign, chart = desk.campaign, desk.view.chart
    taps = [TargetTap(who.id) for who in campaign.actors] + [ShipTap(ship.id) for ship in desk.view.ships]
    taps += [TargetTap(f"{ship.id}.{random.choice(ship.parts).name}") for ship in desk.view.ships]
    if chart:
        taps += [CourseTap(course.side) for course in chart.courses]
        taps += [DragTap(each.id, random.randint(-99, 99), random.randint(-99, 99)) for each in chart.vessels]
    return taps


def _at_the_table(desk, random):
    prompt = desk.display().prompt
    hinted = [hint.id for hint in (*prompt.hints, *prompt.always) if hint.id]
    ids = [id for id in (hinted if hinted and random.random() < 0.7 else desk.keymap.hotkeys) if id not in LEFT_ALONE]
    if not desk.touch:
        return key(desk.keymap.keys[random.choice(ids)])
    panes = _in_the_panes(desk, random)
    return tap(random.choice(panes) if panes and random.random() < 0.3 else HotkeyTap(random.choice(ids)))


def _within(desk, random):
    prompt = desk.display().prompt
    items = prompt.overlay.items if isinstance(prompt.overlay, Menu) else ()
    if prompt.input and not items:
        return [*map(key, random.choice(TYPED)), key("enter")]
    hints = [hint for hint in items or prompt.hints if (hint.key or hint.tap) and hint.label not in LEFT_ALONE]
    if not hints or random.random() < 0.08:
        return [key("backspace")]
    hint = random.choice(hints)
    return [tap(hint.action) if desk.touch or not hint.key else key(hint.key)]


def fiddle(sitting, random, first=""):
    """One thing begun at the table, and mostly carried through."""
    if sitting.desk.modes.top is not sitting.desk.table:  # as after a restart, with last time's page
        yield tap(KeyTap("escape"))
    yield key(first) if first else _at_the_table(sitting.desk, random)
    for _ in range(LONGEST):
        if sitting.desk.modes.top is sitting.desk.table:
            return
        yield from _within(sitting.desk, random)
    for _ in sitting.desk.modes[1:]:
        yield tap(KeyTap("escape"))
