"""From the log's terse reports to sentences. A report that no pattern fits is printed as it stands."""

import re
from typing import NamedTuple

from engine.events import Report
from engine.words import capital, counted, with_commas

# `Tuck, meal: 12 (called 9, shanty +3) against DC 12. Good Meal.` Only the total and its target are kept.
ROLL = re.compile(
    r"(?P<subject>.+?): (?:(?P<total>-?\d+)(?P<working>(?:(?: \(| against | on |, )[^.]*)?)\.(?: |$)"
    r"|A (?:pass|failure)[^.]*\.(?: |$))?(?P<outcome>.*)"
)
TARGET = re.compile(r"against (?:DC|AC) \d+")
NATURAL = re.compile(r"natural \d+")

# Talk about the table, and not about the ship.
UNSAID = re.compile(
    r"Skipped: .*|.*: skipped\.|(Obstacle|Encounter|Hazard): (\d+ on the d20\. )?None\.|.+, initiative: -?\d+.*"
    r"|If the die showed .*|She needs .* (h|min) spare\.|.+ Change it with `wind`\."
)

# Each is tried on a sentence without its roll, and the first that fits the whole of it rewrites it.
PHRASES = [
    (re.compile(pattern), phrase)
    for pattern, phrase in (
        (r"(.+), Rally: the crew rallies", r"\1 rallies the crew"),
        (r"(.+), Rally: no effect", r"\1 cannot rouse the crew"),
        (r"(.+), Shanty: no effect", r"\1's Shanty falls flat"),
        (r"(.+), Shanty(.*)", r"\1 strikes up a Shanty\2"),
        (r"(.+), meal(: .*)", r"\1 cooks\2"),
        (r"(.+), treating the sick(.*)", r"\1 tends the sick\2"),
        (r"(.+), maintenance(.*)", r"\1 looks the ship over\2"),
        (r"(.+), fixing (.+): fixed", r"\1 fixes the \2"),
        (r"(.+), fixing (.+): still unfixed", r"\1 cannot fix the \2"),
        (r"(.+), spotting(.*)", r"\1 keeps watch\2"),
        (r"(.+), working the sails(.*)", r"\1 works the sails\2"),
        (r"(.+), reefing \(\d+ of \d+\)(.*)", r"\1 takes in sail\2"),
        (r"(.+), (day|night) navigation(.*)", r"\1 navigates by \2\3"),
        (r"(.+), navigation (after .*)", r"\1 takes a bearing \2"),
        (r"(.+), double shift, (day \d+)(.*)", r"\1 works \2 of a double shift\3"),
        (r"(.+), climbing(.*)", r"\1 climbs\2"),
        (r"(.+), bracing: braced", r"\1 braces"),
        (r"(.+), (\S+ at .+: (?:a )?(?:critical )?(?:hit|miss).*)", r"\1 fires \2"),
        (r".+, \S+ damage to .+: (\d+)", r"It deals \1 damage"),
        (r"(.+), damage to (.+): (\d+)", r"\1 deals \3 damage to \2"),
        (r"(.+), .+: she comes through", r"\1 brings her through"),
        (r"Hours lost to .+: she (.*)", r"She \1"),
        (r"Hours of drift: the leg takes (.*) longer", r"The drift costs \1"),
        (r"Which way she strayed: she (.*)", r"She \1"),
        (r"(.+), Battle Shanty: (\d+), (temporary hit points) for (.*)", r"It gives \2 \3 to \4"),
        (r"(\d+) at [+-]\d+ against \d+ \(.*\): (.*)", r"A group of \1 tries together: \2"),
        (r"The Feast's temporary hit points: (\d+), (.*)", r"The Feast gives \1 temporary hit points \2"),
        (r"(\d.*) passes(\. It is .*)", r"Time passes: \1\2"),
        (r"Leg \d+ closes(?: \(.*\))?: (.+)", r"The leg ends, \1"),
        (r"Flight time (.+ → [^(]+?)(?: \(.*\))?", r"Flight time goes \1"),
        (r"(.+'s \S+s): (\d+ → .*)", r"\1 go \2"),
        (r"(.+'s \S+): (\d+ → .*)", r"\1 goes \2"),
    )
]

CHANGE = re.compile(r"(?<!\S)([+-]?\d+(?: (?:d|h|min))?(?: \d+ (?:h|min))*) → ")
SPAN = re.compile(r"(?<!\S)(\d+) (d|h|min)\b")
UNITS = {"d": "day", "h": "hour", "min": "minute"}

# The rules' own names keep their capitals in mid-sentence.
PROPER = re.compile(r"\w+ [A-Z]|(?:Feast|Hearty|Edible|Drift)\b")


class Sentence(NamedTuple):
    text: str
    kind: str
    roll: str = ""  # `15 against DC 12`, or for the players `15`
    secret: bool = False

    @property
    def stop(self) -> str:
        return "" if self.text.endswith(("!", "?")) else "."


def _without_working(text: str) -> tuple[str, str]:
    """The roll's subject and outcome, and the roll itself in a few words."""
    if not (roll := ROLL.fullmatch(text)):
        return text, ""
    subject, total, working, outcome = roll["subject"], roll["total"] or "", roll["working"] or "", roll["outcome"]
    if outcome == "Rolled.":  # all that the players hear of a veiled roll
        return subject, total
    if outcome and not PROPER.match(outcome):
        outcome = outcome[0].lower() + outcome[1:]
    if target := TARGET.search(working):
        total = ", ".join([f"{total} {target[0]}", *NATURAL.findall(working)])
    elif "damage to" in subject or "hit points" in subject or "hit points" in outcome:  # the amount is the news
        outcome, total = with_commas(total, outcome), ""
    elif " on " in working or total in outcome.split():  # the outcome says what the dice came to
        outcome, total = outcome or total, ""
    return f"{subject}: {outcome}" if outcome else subject, total


def sentence(report: Report, *, players: bool) -> Sentence | None:
    text = report.public if players else report.text
    secret = not report.public
    if not text or (report.kind != "note" and UNSAID.fullmatch(text)):
        return None
    if report.kind == "note":
        return Sentence(text, "note", secret=secret)
    text, roll = _without_working(text) if report.kind == "roll" else (text, "")
    text = text.removesuffix(".")
    text = next((found.expand(phrase) for pattern, phrase in PHRASES if (found := pattern.fullmatch(text))), text)
    text = SPAN.sub(lambda span: counted(int(span[1]), UNITS[span[2]]), CHANGE.sub(r"from \1 to ", text))
    return Sentence(text, report.kind, roll, secret)


def folded_in(said: list[Sentence], result: Sentence) -> Sentence:
    """A roll takes the place of the sentence that announced it, which is removed from `said`."""
    subject, colon, outcome = result.text.partition(": ")
    who, comma, what = subject.rpartition(", ")
    shot = re.match(r"(.+ fires )(\S+) at ", subject)
    for index, earlier in enumerate(said):
        if earlier.kind != "deed":
            continue
        deed = earlier.text.partition(", ")[0]
        tried = comma and deed.startswith(f"{who} ") and deed.endswith(f" {what}")
        if tried or deed == subject:
            return result._replace(text=said.pop(index).text + colon + outcome)
        if shot and earlier.text.startswith(shot[1]) and shot[2] in earlier.text.replace(",", "").split():
            return result._replace(text=capital(shot[2]) + colon + outcome)  # the volley's sentence serves them all
    return result
