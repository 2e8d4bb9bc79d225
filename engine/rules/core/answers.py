"""The commands that answer a question, or change it before it is rolled."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from engine.commands.arguments import ArgType, Context
from engine.commands.names import ACTOR
from engine.commands.registry import area, typed_verbs
from engine.errors import NotUnderstood
from engine.model.ability import DAMAGE_TYPES
from engine.model.campaign import Actor, Campaign
from engine.model.crew import MOST_AC
from engine.model.plain import to_plain
from engine.model.steps import RollMode, Shot, Step
from engine.rules.core.questions import Check, Choice, Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.settling import TOTAL, TOTALS, Reply, read_total, settle, settle_all
from engine.rules.core.steps import STEPS, current, in_order, looking_at, name_of, optional, question_for, waiting
from engine.words import capital, closest, counted, matches, one_of

command = area("Answers", lambda campaign: current(looking_at(campaign)), answers=True)

WORDS = ("roll", "yes", "no", "skip", "average")
NO_LONGER_ASKED = "Its question is no longer asked."


def _meant(context: Context) -> Iterator[tuple[Step, Question]]:
    """The questions that an answer could be for, the likeliest first."""
    for step, question in waiting(looking_at(context.campaign), first=context.question):
        if not (context.players and question.secret):
            yield step, question


def _asked(context: Context) -> tuple[Step, Question]:
    if asked := next(_meant(context), None):
        return asked
    raise NotUnderstood("No question is waiting for an answer.")


def _words(question: Question) -> tuple[str, ...]:
    return (*question.options, *question.synonyms) if isinstance(question, Choice) else ()


def is_answer(line: str, context: Context) -> bool:
    """Whether a line that names no command answers the question. A whole word beats the start of another."""
    word = line.removesuffix(" !").strip().lower()
    if re.match(r"[\d=]|nat\s*\d", word) or word in WORDS:
        return True
    if " " in word or not (asked := next(_meant(context), None)):
        return False
    verbs, choices = {name.split()[0] for name in typed_verbs(context.campaign)}, _words(asked[1])
    if word in (*choices, "y", "n"):
        return True
    if matches(word, verbs):
        return word not in verbs and bool(matches(word, choices))
    return bool(matches(word, WORDS + choices)) or closest(word, [*WORDS, *choices, *verbs]) in WORDS + choices


def _totals(text: str, question: Question) -> list[Reply]:
    if (bare := re.fullmatch(r"nat\s*(20|1)", text)) and isinstance(question, Check):
        return [Reply("total", int(bare[1]) + (question.own or 0), int(bare[1]))]
    if stray := TOTAL.sub("", text):
        advice = "Write 17, =17, 17 nat20, or 11 12 17."
        if isinstance(question, Throw) and stray.strip() in DAMAGE_TYPES:
            advice = f"Give the number alone, or skip this and use the command “damage TARGET {text}”."
        raise NotUnderstood(f"“{stray}” is not part of a total. {advice}")
    most = 100_000 if isinstance(question, Throw) else 200
    replies = [read_total(found[0], most) for found in TOTAL.finditer(text)]
    if isinstance(question, Throw):  # several numbers are the faces of one throw
        return [Reply(replies[0].say, sum(reply.value for reply in replies))]
    if re.search(r"\d\s*[+-]", text):
        raise NotUnderstood("Give the total alone. To add to it afterwards, write +4 on the next line.")
    return replies


def _read_replies(text: str, context: Context) -> list[dict[str, Any]]:
    """Each reply, with the key of the step that it answers."""
    step, question = _asked(context)
    text = text.lower().replace("−", "-")
    if not re.match(r"[\d=+-]|nat\s*\d", text):
        word = {"y": "yes", "n": "no"}.get(text) or one_of(text, dict.fromkeys(_words(question) + WORDS), "answer")
        return [{"step": step.key, **to_plain(Reply(word))}]
    # A word that need not be given holds up no total.
    owed = (asked for asked in _meant(context) if not (optional(asked[0]) and isinstance(asked[1], Choice)))
    step, question = next(owed, (step, question))
    replies = _totals(text, question)
    keys = [other.key for other, asked in _meant(context) if other.kind == step.kind for _ in range(asked.rolls)]
    if len(replies) > len(keys):
        raise NotUnderstood(f"{capital(question.title)} takes {counted(len(keys), 'total')}, not {len(replies)}.")
    return [{"step": key, **to_plain(reply)} for key, reply in zip(keys, replies, strict=False)]


def _step(key: str, campaign: Campaign) -> Step:
    if key not in campaign.steps:
        raise NotUnderstood(NO_LONGER_ASKED)
    return campaign.steps[key]


def _check(scene: Scene, step: Step) -> Check:
    if step.status != "waiting" or not (question := question_for(scene, step)):
        raise NotUnderstood(NO_LONGER_ASKED)
    if not isinstance(question, Check):
        raise NotUnderstood("That changes a d20 roll, and this question is not one.")
    return question


QUESTION = ArgType(lambda word, _: word, load=_step, default=lambda context: _asked(context)[0].key)
REPLY = ArgType(_read_replies, lambda context: WORDS + _words(_asked(context)[1]), takes="rest")


@command("answer REPLY", "Answer the question: 17, =17, 17 nat20, roll, yes, no, skip or a choice", REPLY=REPLY)
def answer(scene: Scene, replies: list[dict[str, Any]]) -> None:
    asked = False
    for plain in replies:
        step, reply = scene.campaign.steps.get(plain["step"]), Reply.stored(plain)
        if not step or step.status != "waiting" or not (question := question_for(scene, step)):
            scene.tell_dm(f"The {reply.value} is not needed, and is left out.", "warning")
            continue
        asked = True
        if step.batch and (reply.say == "roll" or len(replies) > 1):
            _share_rulings(scene, step)
        if reply.say in TOTALS:
            settle(scene, step, question, reply)
        else:
            settle_all(scene, step, reply)
        if reply.say == "roll" and step.batch and not plain.get("alone"):
            _roll_batch(scene, step.batch)
    if not asked:
        raise NotUnderstood(NO_LONGER_ASKED)


def _share_rulings(scene: Scene, ruled: Step) -> None:
    """One answer makes many rolls of a volley, so what the DM ruled for the one on screen goes for them all."""
    for step in scene.campaign.steps.values():
        if step.batch == ruled.batch:
            step.mode = step.mode or ruled.mode
            if step.kind == ruled.kind:
                step.dc, step.without = step.dc or ruled.dc, step.without or ruled.without.copy()


def _roll_batch(scene: Scene, batch: str) -> None:
    while asked := next((each for each in waiting(scene) if each[0].batch == batch), None):
        settle(scene, *asked, Reply("roll"))


@command(
    "dc <QUESTION> DC",
    "Change the DC, or the AC, of this one roll. An AC that was not known is kept",
    QUESTION=QUESTION,
)
def change_dc(scene: Scene, step: Step, dc: int) -> None:
    check = _check(scene, step)
    if not check.dc:
        raise NotUnderstood(f"{capital(check.title)} has no DC.")
    struck = scene.campaign.people.get(step.details.target) if isinstance(step.details, Shot) else None
    if step.kind == "attack" and struck and struck.ac is None and dc <= MOST_AC:
        struck.ac = dc
        scene.tell_dm(f"{struck.name}'s AC is {dc}, from now on.", "aside")
        return
    step.dc = dc
    scene.tell_dm(f"{capital(check.title)} is against {check.against} {dc}.", "aside")


def _rule_mode(mode: RollMode, summary: str) -> None:
    @command(f"{mode} <QUESTION>", summary, "normal roll" if mode == "flat" else mode, QUESTION=QUESTION)
    def rule(scene: Scene, step: Step) -> None:
        step.mode = mode
        how = "as a normal roll" if mode == "flat" else f"with {mode}"
        scene.tell_dm(f"{capital(_check(scene, step).title)} is rolled {how}.", "aside")


_rule_mode("advantage", "Give this one roll advantage")
_rule_mode("disadvantage", "Give this one roll disadvantage")
_rule_mode("flat", "Make this one roll a normal one, with a single d20")


def _terms(context: Context) -> list[str]:
    _, check = _asked(context)
    if not isinstance(check, Check):
        return []
    of_the_dc = check.dc.terms[1:] if check.dc and not context.players else ()
    if context.players and check.who and check.who.enemy:
        return []
    labels = [term.label for term in (*check.adds.terms, *of_the_dc)] + [each.label for each in check.dice]
    return list(dict.fromkeys([*labels, *chain(*check.reasons)]))


TERM = ArgType(lambda text, context: one_of(text, _terms(context), "modifier"), _terms, takes="rest")


@command(
    "without <QUESTION> MODIFIER",
    "Switch off one part of this roll: of its DC, its bonus, or a reason for advantage",
    QUESTION=QUESTION,
    MODIFIER=TERM,
)
def without(scene: Scene, step: Step, label: str) -> None:
    step.without.append(label)
    scene.tell_dm(f"{capital(_check(scene, step).title)} is rolled without {label}.", "aside")


def _step_names(context: Context) -> list[str]:
    scene = looking_at(context.campaign)
    steps = [step for step in in_order(context.campaign) if step.status != "done" and question_for(scene, step)]
    return list(dict.fromkeys(map(name_of, steps)))


def _read_step(word: str, context: Context) -> str:
    likely = _step_names(context)
    every = [*(rule.name for rule in STEPS.values()), *context.campaign.own_rules.actions]
    return one_of(word, likely if matches(word, likely) and word.lower() not in every else every, "step")


@area("Answers", lambda campaign: campaign.steps)(
    "goto STEP [WHO]",
    "Bring a waiting or skipped step to the front",
    "go to a step",
    STEP=ArgType(_read_step, _step_names),
    WHO=ACTOR,
)
def goto(scene: Scene, name: str, who: Actor | None) -> None:
    open_steps = [step for step in in_order(scene.campaign) if name_of(step) == name and step.status != "done"]
    for step in sorted(open_steps, key=lambda step: step.status != "waiting"):
        if (question := question_for(scene, step)) and who in (None, question.who):
            step.status = "waiting"
            scene.bring_forward(step)
            scene.tell_dm(f"On to {question.title}.", "aside")
            return
    raise NotUnderstood(f"The step {name} {'does not apply now' if open_steps else 'is not waiting'}.")
