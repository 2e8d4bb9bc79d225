"""One vocabulary for what a gun, a creature or an officer can do. docs/homebrew.md explains each term."""

from attrs import Factory, evolve, frozen

from engine.model import modifier
from engine.model.crew import ABILITIES
from engine.model.fields import among, choice, days, dice, in_file, number, portion, prose, short_text, switch, text
from engine.model.modifier import Modifier

ARMS_LENGTH = 5  # feet
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
DAMAGE_TYPES = modifier.DAMAGE_TYPES
CONDITIONS = tuple(name for name in modifier.CONDITIONS if name != "concentrating")
MOMENTS = ("target-start", "target-end", "source-start", "source-end")  # of whose turn
COMMON_ACTIONS = ("dash", "disengage", "hide")
UNTOLD = -1  # an escape DC, as the players know it
JUMP_COST = 10  # feet of its move
TRIGGERS = ("always", "turn-start", "turn-end", "near", "hit", "damage", "death")

CONDITION = among("condition", CONDITIONS)
DAMAGE_TYPE = among("damage type", DAMAGE_TYPES)
# Among resistances and immunities, these hold only against an attack that is not magic.
NONMAGICAL = {kind: f"nonmagical-{kind}" for kind in ("bludgeoning", "piercing", "slashing")}
DEFENCE = among("damage type", (*DAMAGE_TYPES, *NONMAGICAL.values()))
SAVE = among("ability that saves", ABILITIES)
MOMENT = among("moment", MOMENTS)
NOTE = prose(2000)


@frozen(kw_only=True)
class Needs:
    """What must be so. Of the target first, then of the user, and then of the roll."""

    size: str = in_file("", among("size", SIZES))  # or smaller
    type: list[str] = in_file(Factory(list), short_text("type"))  # any of these; a part's is its kind, such as `hull`
    not_type: list[str] = in_file(Factory(list), short_text("type"))
    has: list[str] = in_file(Factory(list), CONDITION)  # any of these
    own: bool = switch(False, "that condition is the user's doing")
    held: bool = switch(False, "is grappled by the user")
    not_held: bool = switch(False, "is not grappled by the user")
    hurt: bool = switch(False, "has lost hit points")
    hp: int = number(0, "most hit points that it may have")
    bloodied_target: bool = switch(False, "has half its hit points or fewer")
    bloodied: bool = switch(False, "the user has half its hit points or fewer")
    ally: bool = switch(False, "the user has an able ally at hand")
    able: bool = switch(False, "the user is not incapacitated")
    underwater: bool = switch(False, "the user is on no deck")
    unfed: bool = switch(False, "the user has nobody swallowed")
    damage: list[str] = in_file(Factory(list), DAMAGE_TYPE)  # that it has just taken, any of these
    advantage: bool = switch(False, "the attack had advantage")
    fails_by: int = number(0, "least by which the save fails", high=40)
    given: str = text("", "thing that only the DM knows")  # such as `charge`. It is not so until the DM says


@frozen(kw_only=True)
class Outcome:
    """One thing that comes of a hit, of a failed save, or of an ability that has no roll."""

    needs: Needs | None = in_file(None, key="if")
    on: str = choice("recipient", "target", "self", "ally")  # an ally who is named, or else itself
    save: str = in_file("", SAVE, key="ability")  # its own, which comes after the hit
    dc: int = number(0, "DC", high=40)
    half: bool = switch(False, "a success takes half damage")
    # At once
    damage: str = dice("", "damage dice")
    damage_type: str = in_file("", DAMAGE_TYPE)
    instead: bool = switch(False, "takes the place of the ability's first damage")
    drop: bool = switch(False, "drops to 0 hit points")
    slays: bool = switch(False, "whoever it leaves at 0 hit points dies")
    revives: bool = switch(False, "the dead live again")
    stabilises: bool = switch(False, "the dying are stable")
    heal: str = dice("", "hit points regained")
    temp_hp: str = dice("", "temporary hit points")
    cure: list[str] = in_file(Factory(list), CONDITION)
    push: int = number(0, "feet pushed, or below 0, pulled", -1000, 1000)
    holes: int = number(0, "holes in a hull", high=100)
    # What lasts
    conditions: list[str] = in_file(Factory(list), CONDITION, distinct=True)
    modifiers: list[Modifier] = in_file(Factory(list))
    each_turn: str = in_file("", MOMENT)  # its damage is dealt then, and not at once
    named: bool = switch(False, "its name stays on them, even with nothing else")
    # How that ends
    until: str = in_file("", among("moment", (*MOMENTS, "this-turn")))
    time: int = days(0, "time that it lasts")
    repeat: bool = switch(False, "the save is repeated as each of the target's turns ends")
    worsens: list[str] = in_file(Factory(list), CONDITION)  # what a second failure brings instead
    still_repeats: bool = switch(False, "the save is repeated even then")
    wakes: bool = switch(False, "damage ends it")
    action_ends: bool = switch(False, "an action ends it")
    concentration: bool = switch(False, "the user must concentrate on it")
    escape: int = number(0, "DC to break free", high=40)
    swallow: bool = switch(False, "the target is swallowed")
    disgorge: int = number(0, "damage from inside, in one turn, that calls for a Constitution save", high=1000)
    disgorge_dc: int = number(0, "DC of that save", high=40)

    @property
    def strikes(self) -> bool:
        """Whether its damage is part of the ability's one blow."""
        return bool(self.damage) and not (self.save or self.each_turn) and self.on == "target"

    @property
    def lasts(self) -> bool:
        return bool(self.conditions or self.modifiers or self.each_turn or self.swallow or self.named)

    @property
    def harms(self) -> bool:
        marks = any("marked" in each.to for each in self.modifiers)
        return self.on == "target" and bool(self.damage or self.drop or marks or {*self.conditions} - {"invisible"})

    @property
    def holds(self) -> bool:
        return bool(self.escape or self.swallow or "grappled" in self.conditions)

    @property
    def stages(self) -> tuple["Outcome", "Outcome | None"]:
        """What a failure brings, and a second. Where there is a second, the endings other than the save are its."""
        if not self.worsens:
            return self, None
        worse = Outcome(conditions=self.worsens, time=self.time, wakes=self.wakes, action_ends=self.action_ends)
        worse = evolve(worse, concentration=self.concentration)
        if self.still_repeats:
            worse = evolve(worse, repeat=True, save=self.save, dc=self.dc)
        return evolve(self, time=0, wakes=False, action_ends=False), worse

    @property
    def ways_out(self) -> list[str]:
        """How it ends, other than by time."""
        save = f"DC {self.dc} {self.save.title()}" if self.dc else self.save.title()
        ways = {
            "breaking free ends it" if self.escape == UNTOLD else f"escape DC {self.escape}": self.escape,
            f"a {save} save each turn ends it": self.repeat,
            "damage ends it": self.wakes,
            "an action ends it": self.action_ends,
            "needs concentration": self.concentration,
            f"{self.disgorge} damage from inside in a turn may end it": self.disgorge,
        }
        return [way for way, holds in ways.items() if holds]


@frozen(kw_only=True)
class Ability:
    takes: str = choice("kind of action", "action", "bonus", "reaction", "legendary", "nothing")
    when: str = in_file("", among("trigger", TRIGGERS))
    needs: Needs | None = in_file(None, key="if")
    # The roll: an attack, a save, or none
    attack: int | None = number(None, "attack bonus", -20, 40)
    save: str = in_file("", SAVE, key="ability")
    dc: int = number(0, "DC", high=40)
    half: bool = switch(False, "a success takes half damage")
    advantage_if: Needs | None = in_file(None)
    magic: bool = switch(False, "is a spell or other magic")
    immunity: bool = switch(False, "a success keeps it off for a day")
    # How far
    reach: int = number(0, "reach in feet", high=1000)  # in melee. Unless it can be thrown, both ranges are the same
    range: int = number(0, "range in feet, or the length of its cone or line")
    long_range: int = number(0, "long range in feet")
    min_range: int = number(0, "range at or within which it cannot hit")
    area: str = text("", "area")  # such as "60-ft cone"; empty for one target
    targets: int = number(0, "most targets, if there is a limit", high=100)
    times: int = number(1, "attacks or darts, which are dealt round its targets", 1, 20)
    blast: bool = switch(False, "hurts all within 5 ft")
    fells_masts: bool = switch(False, "can destroy a mast outright")
    # How often
    recharge: int = number(0, "lowest d6 that recharges it", high=6)
    per_day: int = number(0, "uses a day", high=100)
    per_round: int = number(0, "uses between its turns", high=100)
    shares: str = text("", "other ability whose uses it spends")
    costs: int = number(1, "legendary actions that it takes", 1, 10)
    holds: int = number(0, "most that it can hold", high=100)
    stopped_by: list[str] = in_file(Factory(list), DAMAGE_TYPE)  # damage that keeps it from its next turn
    # How the user moves, whatever is rolled
    move: int = number(0, "feet that it moves", high=2000)
    dash: float = portion(0, "times its speed that it moves", 10)
    way: str = in_file("", among("way to move", ("safely", "teleport", "jump")))
    grants: list[str] = in_file(Factory(list), among("action", COMMON_ACTIONS), distinct=True)  # any one of these
    # A spell's
    spell: bool = switch(False, "is cast")
    slot: int = number(0, "level at which it is cast", high=9)
    casting: int = days(0, "time to cast it, if that is more than a turn")
    duration: int = days(0, "time that the spell lasts")
    again: str = in_file("", among("kind of action", ("action", "bonus", "nothing")))  # to repeat it while it lasts
    catches: str = in_file("", among("edge of a turn", ("start", "end")))  # at which it works again on whoever is in it
    concentration: bool = switch(False, "the spell needs concentration")
    called: bool = False  # a player calls its totals, and any figure that they have not given is not known
    # What comes of it
    lets_go: bool = switch(False, "its grapple on the target ends, whatever is rolled")
    drains: str = in_file("", DAMAGE_TYPE)  # damage that lowers the hit point maximum too
    absorbs: list[str] = in_file(Factory(list), DAMAGE_TYPE)  # damage that heals its owner by as much
    then: list[Outcome] = in_file(Factory(list))
    uses: list[str] = in_file(Factory(list), short_text("ability"))  # it is one use of any one of these
    note: str = in_file("", NOTE)  # what the program does not play, shown when it matters

    @property
    def damages(self) -> list[tuple[str, str]]:
        """The dice of each type that it always deals."""
        return [(each.damage, each.damage_type) for each in self.then if each.strikes and not each.needs]

    @property
    def melee(self) -> bool:
        return self.reach > 0

    @property
    def ranged(self) -> bool:
        return self.long_range > self.reach

    @property
    def furthest(self) -> int:
        return max(self.long_range, self.range) or ARMS_LENGTH

    @property
    def targeted(self) -> bool:
        """Whether it is done to someone else."""
        rolled = self.attack is not None or bool(self.save)
        return rolled or self.lets_go or any(each.on == "target" for each in self.then)

    @property
    def harms(self) -> bool:
        """Whether it is meant for an enemy."""
        return self.attack is not None or bool(self.save) or any(each.harms for each in self.then)

    @property
    def played(self) -> bool:
        """Whether there is more to it than its note."""
        outcomes = any(not each.named for each in self.then)
        return bool(outcomes or self.uses or self.move or self.dash or self.grants or self.absorbs or self.lets_go)

    @property
    def parries(self) -> int:
        """What it adds to its user's AC against an attack that has hit."""
        modifiers = (each for outcome in self.then for each in outcome.modifiers)
        return sum(each.amount or 0 for each in modifiers if "ac" in each.to) if self.when == "hit" else 0


def weapon_attack(bonus: int, damage: str, damage_type: str = "") -> Ability:
    """With something held in the hand."""
    blow = Outcome(damage=damage, damage_type=damage_type)
    return Ability(attack=bonus, reach=ARMS_LENGTH, range=ARMS_LENGTH, long_range=ARMS_LENGTH, then=[blow])
