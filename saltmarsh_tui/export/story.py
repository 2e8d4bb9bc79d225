"""The log in chapters: a voyage's start, its legs and its end, and each fight; within them, days and rounds.

Only an entry of which the reader hears something is looked at, so a secret one leaves no trace in the players' copy.
"""

from typing import Literal, TypeVar

from attrs import Factory, define

from engine.commands.registry import VERBS
from engine.durations import day_of
from engine.events import Report
from engine.events.facts import ChaseBegan, Fact, Sighted
from engine.log.entries import Entry
from engine.log.formats import signs_in_format1
from engine.log.history import History
from engine.views.snapshot import Snapshot, snapshot
from engine.views.tracks import FightTracks, fight_tracks
from engine.work import Work
from saltmarsh_tui.export.plots import Plot, plot_at
from saltmarsh_tui.export.prose import Paragraph, retell

FULL_PARAGRAPH = 5  # sentences; the next entry, or in a fight the next turn, begins another
LONGEST_PARAGRAPH = 40

ChapterKind = Literal["departure", "leg", "fight", "arrival", "interlude"]
F = TypeVar("F", bound=Fact)


@define
class Passage:
    label: str  # the day, or the round
    paragraphs: list[Paragraph] = Factory(list)


@define
class Chapter:
    kind: ChapterKind
    snapshots: list[Snapshot]  # how things stood before it, and then after each change
    opening: Report | None = None  # none where it only carries on, as after a fight
    facts: list[Fact] = Factory(list)
    passages: list[Passage] = Factory(list)
    tracks: FightTracks | None = None  # of a fight that had a chart
    plots: list[Plot] = Factory(list)

    def all(self, sort: type[F]) -> list[F]:
        return [fact for fact in self.facts if isinstance(fact, sort)]


@define
class _Story:
    before: Snapshot  # the entry being told
    now: Snapshot
    chapters: list[Chapter] = Factory(list)
    paragraph: Paragraph = Factory(list)
    begun: bool = False  # a voyage or a fight has, so set-up is now news
    closed: bool = True  # the next sentence opens a chapter

    @property
    def fighting(self) -> bool:
        return not self.closed and self.chapters[-1].kind == "fight"

    def open(self, kind: ChapterKind, opening: Report | None = None) -> None:
        self.chapters.append(Chapter(kind, [self.before], opening))
        self.begun = self.begun or kind != "interlude"
        self.closed = False
        self.paragraph = []

    def add(self, report: Report, *, apart: bool = False) -> None:
        if self.closed:
            self.open("leg" if self.now.on_a_leg or self.before.on_a_leg else "interlude")
        passages = self.chapters[-1].passages
        label = f"Day {day_of(self.now.minutes)}"
        if self.fighting:
            label = f"Round {self.now.round or self.before.round}"
        turned = not passages or passages[-1].label != label
        paragraph = [] if apart or turned else self.paragraph
        # It may be there and empty, if its only sentence was taken back.
        new = turned or paragraph is not passages[-1].paragraphs[-1]
        retell(report, paragraph)
        if new and paragraph:
            if turned:
                passages.append(Passage(label))
            passages[-1].paragraphs.append(paragraph)
        self.paragraph = [] if apart else paragraph

    @property
    def in_the_aftermath(self) -> bool:
        """Of a fight, with nothing new in sight."""
        if self.closed or len(self.chapters) < 2:
            return False
        previous, chapter = self.chapters[-2:]
        return previous.kind == "fight" and not (chapter.opening or chapter.all(Sighted))

    def hear(self, report: Report, verb: str) -> None:
        if isinstance(report.fact, Sighted) and self.in_the_aftermath:
            self.closed = True
        match report.kind:
            case "turn":
                if len(self.paragraph) >= FULL_PARAGRAPH // 2:
                    self.paragraph = []
            case "round" | "ruling":
                pass
            case "leg" | "fight" if report.kind == "leg" or (self.now.round and not self.fighting):
                self.open(report.kind, report)
                if not report.fact:  # with one, the heading says it all
                    self.add(report)
            case "voyage" if not self.fighting:
                self.open("departure" if verb == "voyage" else "arrival", report)
                self.add(report, apart=True)
            case _:
                self.add(report, apart=report.kind in ("note", "fight"))
        if not self.closed:
            chapter = self.chapters[-1]
            if report.fact:
                chapter.facts.append(report.fact)
            if chapter.snapshots[-1] != self.now:
                chapter.snapshots.append(self.now)

    def tell(self, reports: list[Report], verb: str) -> None:
        if verb == "wait" and not self.closed and self.chapters[-1].kind != "interlude":
            self.closed = not (self.now.on_a_leg or self.fighting)
        if not self.closed and self.chapters[-1].kind == "arrival":  # until something new is afoot
            self.closed = any(isinstance(report.fact, Sighted | ChaseBegan) for report in reports)
        carries_on = self.fighting or (verb == "answer" and len(self.paragraph) <= FULL_PARAGRAPH)
        limit = LONGEST_PARAGRAPH if carries_on else FULL_PARAGRAPH
        if len(self.paragraph) >= limit or (reports[0].kind == "warning" and not self.fighting):
            self.paragraph = []
        for report in reports:
            self.hear(report, verb)
        if self.fighting and not self.now.round:
            self.closed = True

    def plot(self, plot: Plot) -> None:
        """The range is told once a round, if it has changed, and not after every move as the table hears it."""
        plots = self.chapters[-1].plots
        if plot.range and plot.range != next((each.range for each in reversed(plots) if each.range), None):
            self.add(plot.range)
        plots.append(plot)

    def leaves_out(self, entry: Entry) -> bool:
        """Loading and changes to a roll are the table's business. The first set-up is told as the ship's company."""
        verb = entry.command.verb
        area = VERBS[verb].area if verb in VERBS else ""
        if area == "Answers":
            return verb != "answer"
        if verb in ("load", "aim"):
            return True
        sighted = any(isinstance(fact, Sighted) for fact in entry.facts)
        if sighted or signs_in_format1.is_sighting(verb, entry.command.args):
            return False
        return not self.begun and (area == "Set-up" or verb in ("imported", "own-rules", "set"))


def chapters_of(history: History, *, players: bool) -> Work[list[Chapter]]:
    opening = snapshot(history.state(0), players=players)
    story = _Story(opening, opening)
    fights: dict[int, Chapter] = {}  # by the position of each of their entries
    for position in range(1, len(history) + 1):
        yield position / len(history)
        entry = history.entry(position)
        heard = (report.for_players() if players else report for report in entry.reports)
        if reports := [report for report in heard if report and report.kind != "aside"]:
            story.before, story.now = story.now, snapshot(history.state(position), players=players)
            if not story.leaves_out(entry):
                story.tell(reports, entry.command.verb)
            if story.fighting:
                fights[position] = story.chapters[-1]
                if history.state(position)["chart"]["in_use"]:
                    story.plot(plot_at(history, position, reports, players=players))
    if any(fight.plots for fight in fights.values()):  # or else spare a long save a second reading
        for tracks in fight_tracks(history, players=players):
            if tracks.began in fights:
                fights[tracks.began].tracks = tracks
    for chapter in story.chapters:  # a sentence may have been taken back
        for passage in chapter.passages:
            passage.paragraphs = list(filter(None, passage.paragraphs))
        chapter.passages = [passage for passage in chapter.passages if passage.paragraphs]
    return [chapter for chapter in story.chapters if chapter.opening or chapter.passages]
