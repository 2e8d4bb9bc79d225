"""The chart in words: where the others lie, what each course would bring to bear, and a chase."""

from functools import lru_cache

from textual.content import Content

from engine.views.chart import ChartView, Contact, Course, Vessel, weapons_in_words
from engine.views.chase import ChaseView
from engine.words import counted
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.taps import VesselTap
from saltmarsh_tui.terminal.panes.chart.framing import ACROSS
from saltmarsh_tui.terminal.rows import BLANK, DOT, cut, faint, flow, hanging, joined, line, spread, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE

ARROWS = dict(zip(range(0, 360, 45), "↑↗→↘↓↙←↖", strict=True))  # by degrees
BAR_LENGTHS = [step * 10**power for power in range(1, 7) for step in (1, 2, 5)]  # feet
LONGEST_NAME = 20
ONE_ROW = 70  # columns in which a sentence usually takes one


def short_name(name: str, width: int) -> str:
    return cut(Content(name), width).plain


def tone(vessel: Vessel, own: Vessel | None) -> str:
    if vessel.lost or vessel.waiting:
        return "$faint"
    if vessel.enemy:
        return "bold $bad"
    return TITLE if own and vessel.id == own.id else "bold $ink"


def wind(chart: ChartView) -> Content:
    """The arrow flies with it."""
    arrow = "" if chart.downwind is None else f"{ARROWS[chart.downwind]} "
    return styled(arrow + chart.wind_words, "not bold $water")


def scale_bar(scale: float) -> Content:
    """From the middle of one end to the middle of the other."""
    columns = {feet: feet / scale / ACROSS for feet in BAR_LENGTHS}
    feet = min(columns, key=lambda each: (not 4 <= columns[each] <= 13, abs(1 - round(columns[each]) / columns[each])))
    return faint(f"├{'─' * (round(columns[feet]) - 1)}┤ {feet:,} ft")


def _guns(contact: Contact) -> list[Content]:
    """In full, and then ever shorter."""
    if not (contact.guns and contact.bears):
        return [faint(contact.guns)]
    count, notes = len(contact.bears), ", long" * contact.long + ", fog" * contact.fog
    shorter = weapons_in_words(contact.bears), counted(count, "gun")
    return [styled(text, "$good") for text in (contact.guns, *(each + notes for each in shorter))]


def _fitting(rows: list[Content], width: int) -> Content:
    return next((row for row in rows if row.cell_length <= width), rows[-1])


def _range(chart: ChartView, contact: Contact) -> Content:
    vessel = chart.vessel(contact.id)
    assert vessel
    name = styled(short_name(contact.name, LONGEST_NAME), tone(vessel, None))
    return tappable(line(name, (f" {contact.feet:,} ft", "bold")), VesselTap(contact.id))


def _place(chart: ChartView, contact: Contact) -> Content:
    return line(_range(chart, contact), f", {contact.lying}")


def _sentence(chart: ChartView, contact: Contact, width: int) -> list[Content]:
    """Whole on one row, or else with the guns counted, or else on two. It is never cut."""
    *rows, place = hanging(_place(chart, contact), width)
    full, *shorter = _guns(contact)
    counted = shorter[-1:] if rows or width >= ONE_ROW else []
    if (row := joined([place, _fitting([full, *counted], width - place.cell_length - len(DOT))])).cell_length <= width:
        return [*rows, row]
    return [*rows, place, _fitting([full, *shorter[-1:]], width - 2).pad_left(2)]


def _in_short(chart: ChartView, contact: Contact) -> Content:
    return line(_range(chart, contact), (" ●" if contact.foe and contact.bears else "", "$good"))


def _with_the_rest(row: Content, chart: ChartView, contacts: tuple[Contact, ...], width: int) -> Content:
    """As many as there is room for, and a count of the others."""
    for index, contact in enumerate(contacts):
        longer = joined([row, _in_short(chart, contact)])
        if longer.cell_length + (4 if contacts[index + 1 :] else 0) > width:
            counted = line(row, faint(f" +{len(contacts) - index}"))
            return counted if counted.cell_length <= width else row
        row = longer
    return row


@lru_cache(maxsize=16)
def contact_line(chart: ChartView, own: Vessel, width: int) -> list[Content]:
    """For a screen with no picture: the nearest enemy, and then what else there is room for."""
    heading = line((f"{short_name(own.name, LONGEST_NAME)} {ARROWS[own.degrees]}", tone(own, own)))
    if not (contacts := chart.contacts(own.id)):
        return [joined([heading, wind(chart)])]
    *rows, last = _sentence(chart, contacts[0], width)
    last = _with_the_rest(last, chart, tuple(each for each in contacts[1:] if each.foe), width)
    for aside in (joined([heading, wind(chart)]), heading):
        if last.cell_length + aside.cell_length + 6 < width:
            return [*rows, spread(last, line(faint("from "), aside), width)]
    return [*rows, last]


def contact_rows(chart: ChartView, own: Vessel, width: int, most: int) -> list[Content]:
    """The nearest enemies in full, and the rest in short."""
    contacts, rows = chart.contacts(own.id), list[Content]()
    for index, contact in enumerate(contacts):
        full = _sentence(chart, contact, width)
        if rows and len(rows) + len(full) + bool(contacts[index + 1 :]) > most:
            return [*rows, _with_the_rest(BLANK, chart, contacts[index:], width)]
        rows += full
    return rows


def course_sign(course: Course) -> tuple[str, str]:
    """With its style."""
    if course.stopped_by:
        return "!", "bold $warn"
    return ("●", "$good") if any(each.bears for each in course.contacts) else ("○", "$faint")


def _course(course: Course, width: int) -> Content:
    if course.objection:
        return faint(f"  {course.side:<9} cannot turn")
    run = line(course_sign(course), f" {course.side:<9} {ARROWS[course.degrees]}", faint(f"{course.feet:>3} ft "))
    if course.stopped_by:
        return line(run, (f"stops at {course.stopped_by}", "$warn"))
    if not (contact := course.nearest):
        return line(run, faint(course.wind))
    there = line(run, f"{short_name(contact.name, 12)} {contact.feet:,} ft", DOT)
    guns = _guns(contact)
    if there.cell_length + guns[0].cell_length <= width:
        return line(there, guns[0])
    return line(run, _fitting(guns, width - run.cell_length))


def course_rows(chart: ChartView, own: Vessel, width: int) -> list[Content]:
    if own.id != chart.focus or chart.move_left is None:
        return []
    return [_course(course, width) for course in chart.courses] or [faint("She has no move or turn left.")]


def chase_rows(chase: ChaseView, width: int, *, track: bool) -> list[Content]:
    """The `track` runs from the pursuer to where the quarry is lost to sight; `┃` is where she is caught."""
    gap = line((chase.pursuer, "bold"), " is ", (f"{chase.gap:,} ft", TITLE), " astern of ", (chase.quarry, "bold"))
    stage = styled(chase.stage_words, "bold $warn") if chase.caught else faint(chase.stage_words)
    rows = flow([gap, stage, line(faint("on speed alone: "), chase.outlook) if chase.outlook else BLANK], width)
    if not track:
        return rows
    start, end = styled(f"{short_name(chase.pursuer, 14)} ▶", "bold"), faint(f"┤ lost at {chase.lost_beyond:,} ft")
    room = width - start.cell_length - end.cell_length
    caught, quarry = (
        clamp(feet * room // max(chase.lost_beyond, 1), 0, room - 1) for feet in (chase.caught_at, chase.gap)
    )
    cells = [("━", "$brass")] * quarry + [("╌", "$rope")] * (room - quarry)
    cells[caught], cells[quarry] = ("┃", "$warn"), ("▶", "bold")
    name = styled(f" {short_name(chase.quarry, 14)} ", "bold")
    at = quarry + 1 if quarry + name.cell_length < room else quarry - name.cell_length
    return [line(start, *cells[:at], name, *cells[at + name.cell_length :], end), *rows]
