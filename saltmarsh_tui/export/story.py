"""The log in chapters: a voyage's start, its legs and its end, and each fight; within them, days and rounds."""

from attrs import Factory, define

from engine.commands.registry import VERBS
from engine.durations import DAY
from engine.log.entries import Entry
from engine.log.history import History
from engine.work import Work
from saltmarsh_tui.export.prose import Sentence, folded_in, sentence

LONG_PARAGRAPH = 5  # sentences; outside a fight, the next entry begins another
LONGEST_PARAGRAPH = 40
FOLLOWS_ON = ("It ", "The ", "She ")

Paragraph = list[Sentence]


@define
class Passage:
    label: str  # the day, or the round
    start: int  # how many entries had been told before it
    paragraphs: list[Paragraph] = Factory(list)


@define
class Chapter:
    kind: str  # voyage, leg, fight, or between
    title: str
    day: str
    passages: list[Passage] = Factory(list)


@define
class Story:
    chapters: list[Chapter] = Factory(list)
    told: list[int] = Factory(list)  # the positions of the entries that gave it a sentence


@define
class _Teller:
    story: Story = Factory(Story)
    day: str = "Day 1"
    round: str = ""
    fighting: bool = False
    begun: bool = False  # a voyage or a fight has, so set-up is now news
    interlude: str = "Making ready"  # the title of the chapter that the next sentence must open, if it must
    paragraph: Paragraph = Factory(list)

    def open(self, kind: str, title: str) -> None:
        self.story.chapters.append(Chapter(kind, title, self.day))
        self.begun = self.begun or kind != "between"
        self.interlude = ""
        self.paragraph = []

    def add(self, said: Sentence) -> None:
        if self.interlude:
            self.open("between", self.interlude)
        passages = self.story.chapters[-1].passages
        label = self.round or self.day
        if not passages or passages[-1].label != label:
            passages.append(Passage(label, len(self.story.told)))
            self.paragraph = []
        if not self.paragraph:
            passages[-1].paragraphs.append(self.paragraph)
        self.paragraph.append(folded_in(self.paragraph, said) if said.kind == "roll" else said)

    def add_apart(self, said: Sentence) -> None:
        self.paragraph = []
        self.add(said)
        self.paragraph = []

    def hear(self, said: Sentence, entry: Entry) -> None:
        match said.kind:
            case "turn":
                self.paragraph = []
            case "round":
                self.round = said.text
            case "leg":
                self.open("leg", said.text.partition(": ")[0] if said.text.startswith("Leg ") else said.text)
            case "voyage":
                self.open("voyage", "Setting out" if entry.command.verb == "voyage" else "The voyage's end")
                self.add_apart(said)
            case "fight" if not self.fighting:
                self.fighting = True
                self.open("fight", said.text.replace("A fight begins", "A fight", 1))
            case "fight":
                self.add_apart(said)
                self.fighting = False
                self.round = ""
                self.interlude = "After the fight"
            case "note":
                self.add_apart(said)
            case _:
                self.add(said)

    def changes_subject(self, said: Sentence) -> bool:
        if self.fighting or said.text.startswith(FOLLOWS_ON):
            return len(self.paragraph) >= LONGEST_PARAGRAPH
        return len(self.paragraph) >= LONG_PARAGRAPH or said.kind == "warning"

    def leaves_out(self, entry: Entry) -> bool:
        """Changes to a roll are the table's business, and the first set-up is told as the ship's company."""
        verb = entry.command.verb
        area = VERBS[verb].area if verb in VERBS else ""
        if area == "Answers":
            return verb != "answer"
        sighted = verb == "ship add" and entry.command.args.get("enemy")
        return not self.begun and not sighted and (area == "Set-up" or verb in ("imported", "set"))


def story_of(history: History, *, players: bool) -> Work[Story]:
    teller = _Teller()
    for position in range(1, len(history) + 1):
        yield position / len(history)
        entry = history.entry(position)
        teller.day = next(
            (f"Day {new[0] // DAY + 1}" for path, *new in entry.changes if path == ["minutes"]), teller.day
        )
        heard = [said for report in entry.reports if (said := sentence(report, players=players))]
        if not heard or teller.leaves_out(entry):
            continue
        if teller.changes_subject(heard[0]):
            teller.paragraph = []
        for said in heard:
            teller.hear(said, entry)
        teller.story.told.append(position)
    return teller.story
