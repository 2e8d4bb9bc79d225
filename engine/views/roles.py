"""A player's card: what they can do with their turn, and what is upon them. It is made from what the players know."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from engine.commands.draft import Draft
from engine.model.ability import Outcome
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.fight import Cost
from engine.model.modifier import CONDITIONS, Modifier
from engine.rules.combat.taking_actions import open_to
from engine.rules.core.conditions import unable
from engine.rules.core.roster import at_helm, holds
from engine.rules.crew.actions import barred, spent
from engine.rules.crew.effects import lasts, origin
from engine.rules.doable import Doable
from engine.rules.ship.flooding import BAILED
from engine.views.abilities import while_it_lasts
from engine.words import capital

# By command: its name and what it does, in a player's words.
IN_PERSON = {
    "break-free": ("Break free", "Your action: Athletics or Acrobatics"),
    "attack": ("Attack", "Say whom, then call your roll and your damage"),
    "cast": ("Cast a spell", "Say which, and at whom"),
}
ONCE_THEY_HAVE_ACTED = {
    "attack": ("Attack", "Only if you have another attack this turn"),
    "cast": ("Cast a spell", "Only one that takes a bonus action"),
}
AT_THE_HELM = {
    "turn": ("Turn", "45° or 90° to either side, as she moves"),
    "rush": ("Rush", "Your action: twice her speed, with no turn"),
    "about": ("Come about", "Your action: 180° on the anchor, which halts her"),
    "ram": ("Ram", "As she moves: holes and damage for both ships"),
    "alongside": ("Come alongside", "A piloting check, to lock the ships together"),
    "escape": ("Break off", "A piloting check, to get away"),
}
ON_DECK = {
    "rescue": ("Rescue", "Your action: throw a line to someone in the water"),
    "stabilise": ("Stabilise", "Your action: DC 10 Medicine, for someone who is dying"),
    "douse": ("Douse", "Your action: put out one fire"),
    "patch": ("Patch", "Your whole turn: stop one hole"),
    "bail": ("Bail", f"Your action: {BAILED} less flooding"),
    "fire": ("Fire", "Your action: shoot a loaded weapon that bears"),
    "aim": ("Aim", "Your action: aim a loaded weapon, so that its gunner need not brace"),
    "load": ("Load", "Your action: load an empty weapon"),
    "board": ("Board", "Cross to the ship alongside"),
    "cast-off": ("Cast off", "Free her from the ship alongside"),
}
LEAVE_THE_HELM = {"helm": ("Leave the helm", "To lend a hand on deck")}
TAKE_THE_HELM = {"helm": ("Take the helm", "Nobody has it but the hands")}
A_SPELLS_COST: tuple[Cost, ...] = ("action", "bonus action")


def _can_cast(known: Campaign, person: Person) -> bool:
    """Which spells they have is not known, but an imported sheet says if they have none."""
    casts_none = not person.pc or (person.scores and person.level and person.spell_dc is None)
    left = (not (spent(known, person, cost) or barred(known, person, cost)) for cost in A_SPELLS_COST)
    return not casts_none and any(left)


def _ways(known: Campaign, person: Person, verb: str) -> Iterator[Draft]:
    """To try it by. A command's defaults are the DM's, and may be about someone else."""
    draft = Draft.begin(known, verb, by=person, players=True)
    foes = [each for each in known.actors if each.enemy != person.enemy and not each.down]
    if verb in ("attack", "fire"):
        yield from (draft.giving(target=each) for each in foes)
    elif verb == "break-free":
        yield draft.giving(who=person)
    elif verb == "helm":
        deck = known.ship_of(person)
        yield draft.giving(**{draft.verb.params[0].name: "leave" if deck and at_helm(known, deck) else "take"})
    else:
        yield draft


def actions_of(known: Campaign, id: str) -> dict[str, str]:
    """By title, a line on each. Until their turn comes they are taken to have their actions, as they then will."""
    person, fight = known.people[id], known.fight
    if unable(known, person):
        return {}
    if fight and fight.turn != id:
        known = evolve(known, fight=evolve(fight, spent=fight.spent | {id: []}))
    deck = known.ship_of(person)
    own = {action.id: (action.name, action.summary) for action in open_to(known, person)}
    if not fight:
        return dict((own | (AT_THE_HELM if deck and holds(deck, person, "pilot") else {})).values())
    words = IN_PERSON | (ONCE_THEY_HAVE_ACTED if spent(known, person, "action") else {}) | own
    if deck:
        pilot = at_helm(known, deck)
        words |= (AT_THE_HELM | LEAVE_THE_HELM if pilot is person else {} if pilot else TAKE_THE_HELM) | ON_DECK
    doable = Doable(known)

    def can(verb: str) -> bool:
        return _can_cast(known, person) if verb == "cast" else any(map(doable.allows, _ways(known, person, verb)))

    return dict(said for verb, said in words.items() if can(verb))


class Condition(NamedTuple):
    title: str
    does: str
    cause: str
    ends: str


def _condition(known: Campaign, effect: Effect) -> Condition:
    alike: dict[str, list[str]] = {}  # since conditions that come together overlap
    for modifier in (each for kind in effect.kinds for each in CONDITIONS.get(kind, ())):
        alike.setdefault(modifier.does, []).extend(modifier.to)
    usual = [Modifier(does, tuple(dict.fromkeys(to))) for does, to in alike.items()]
    outcome = effect.outcome or Outcome()
    does = effect.does or while_it_lasts(evolve(outcome, modifiers=[*usual, *outcome.modifiers]), to_a_player=True)
    ends = lasts(known, effect) or ("until the fight ends" if effect.until == "fight" else "until the DM ends it")
    cause = origin(known, effect).removesuffix(f"'s {effect.title}")
    return Condition(capital(effect.title), does, cause, ends)


def conditions_of(known: Campaign, id: str) -> list[Condition]:
    return [_condition(known, effect) for effect in known.effects if effect.on == id]
