"""The wording of abilities. Each is expected as docs/homebrew.md would have it written."""

import pytest

from engine.data.ability_toml import read_ability
from engine.data.tables import parsed

HEAD = "Old Brine Hound\nLarge beast\nAC 13\nHP 22\n"
BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage"
BITES = 'attack = 4\ndamage = "1d8+2"\ndamage_type = "piercing"\n'
REPEAT = "The target can repeat the saving throw at the end of each of its turns, ending the effect on a success."


@pytest.fixture
def hound(load):
    return lambda *lines: load(HEAD + "\n".join(lines)).creatures[0].creature


def ability(toml):
    return read_ability(parsed(toml))


@pytest.mark.parametrize(
    ("rider", "outcomes"),
    [
        (" plus 3 (1d6) cold damage.", '{ damage = "1d6", damage_type = "cold" }'),
        (
            ", and the target is grappled (escape DC 12). Until this grapple ends, the target is restrained.",
            '{ conditions = ["grappled", "restrained"], escape = 12 }',
        ),
        (
            ". If the target is a Medium or smaller creature, it has the Grappled condition (escape DC 12).",
            '{ conditions = "grappled", escape = 12, if = { size = "medium" } }',
        ),
        (
            ". If the target is a creature, it must succeed on a DC 11 Strength saving throw or be knocked prone.",
            '{ ability = "str", dc = 11, conditions = "prone" }',
        ),
        (
            ", and the target must make a DC 11 Constitution saving throw, taking 7 (2d6) poison damage on a failed "
            "save, or half as much damage on a successful one.",
            '{ ability = "con", dc = 11, damage = "2d6", damage_type = "poison", half = true }',
        ),
        (
            f". The target must succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute. {REPEAT}",
            '{ ability = "con", dc = 11, conditions = "poisoned", time = "1m", repeat = true }',
        ),
        (
            ". If the target is a non-Undead creature, it is subjected to the following effect. Constitution Saving "
            "Throw: DC 10. Failure: The target has the Paralyzed condition until the end of its next turn.",
            '{ ability = "con", dc = 10, conditions = "paralyzed", until = "target-end", '
            'if = { not_type = "undead" } }',
        ),
        (
            ", and the target can't regain hit points until the start of the brine hound's next turn.",
            '{ modifiers = [{ does = "forbid", to = "heal" }], until = "source-start" }',
        ),
        (
            ", or 4 (1d4 + 2) piercing damage if the hound is Bloodied.",
            '{ damage = "1d4+2", damage_type = "piercing", instead = true, if = { bloodied = true } }',
        ),
        (", and the target is pulled up to 10 feet toward the hound.", "{ push = -10 }"),
    ],
)
def test_what_follows_a_hit(hound, rider, outcomes):
    assert hound("Actions", BITE + rider).abilities == {"bite": ability(f"{BITES}then = [{outcomes}]")}


@pytest.mark.parametrize(
    "rest",
    [
        "The target is poisoned until it finishes a long rest.",
        "The target is frightened or charmed.",
        "If the target is wet, it is knocked prone.",
        "The target takes 3 (1d6) cold damage at the start of each of its turns.",
        "The target must succeed on a DC 11 Wisdom saving throw or be cursed. While cursed, it is blinded.",
        "The target must make a DC 11 Wisdom saving throw. On a success, it is stunned.",
        "The target's speed is halved.",
        "The hound is blinded until the end of its next turn.",
        f"The target is stunned for 1d4 rounds. {REPEAT}",
    ],
)
def test_what_is_half_understood_is_only_a_note(hound, rest):
    assert hound("Actions", f"{BITE}. {rest}").abilities == {"bite": ability(f'{BITES}note = "{rest}"')}


def test_damage_that_depends_on_something_is_not_dealt(hound):
    bite = hound("Actions", f"{BITE} plus 7 (2d6) cold damage if the moon is full.").abilities["bite"]
    assert bite == ability(f'{BITES}note = "…plus 7 (2d6) cold damage if the moon is full."')


@pytest.mark.parametrize(
    "text",
    [
        "The hound exhales brine in a 15-foot cone. Each creature in that area must make a DC 12 Dexterity saving "
        "throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.",
        "Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: 14 (4d6) Acid damage. "
        "Success: Half damage.",
        "Creatures in a 15-foot cone take 14 (4d6) acid damage, or half damage with a successful DC 12 Dexterity save.",
    ],
)
def test_a_breath_in_any_wording(hound, text):
    breath = (
        'ability = "dex"\ndc = 12\ndamage = "4d6"\ndamage_type = "acid"\nhalf = true\narea = "15-ft cone"\nrange = 15'
    )
    assert hound("Actions", f"Brine (Recharge 5–6). {text}").abilities == {"brine": ability(f"{breath}\nrecharge = 5")}


def test_a_choice_of_breaths_keeps_its_recharge(hound):
    breath = (
        "Strength Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: The target has the Prone condition."
    )
    lines = ["Breaths (Recharge 6). It uses one of the following.", f"Gale. {breath}", f"Wave. {breath}", f"{BITE}."]
    assert [each.recharge for each in hound("Actions", *lines).abilities.values()] == [6, 6, 6, 0]


def always(modifier, needs=""):
    return f'when = "always"\nthen = [{{ modifiers = [{{ {modifier} }}]{needs and f", if = {{ {needs} }}"} }}]'


@pytest.mark.parametrize(
    ("text", "toml"),
    [
        (
            "The hound has advantage on an attack roll against a creature if at least one of the hound's allies is "
            "within 5 feet of the creature and the ally isn't incapacitated.",
            always('does = "advantage", to = "attack"', "ally = true"),
        ),
        (
            "The hound has Advantage on saving throws against spells and other magical effects.",
            always('does = "advantage", to = "magic"'),
        ),
        (
            "The hound has advantage on melee attack rolls against any creature that doesn't have all its hit points.",
            always('does = "advantage", to = "melee"', "hurt = true"),
        ),
        ("The hound deals double damage to objects and structures.", always('does = "double", to = "siege"')),
        (
            "The hound regains 10 hit points at the start of its turn. If the hound takes acid or fire damage, this "
            "trait doesn't function at the start of the hound's next turn.",
            'when = "turn-start"\nstopped_by = ["acid", "fire"]\nthen = [{ on = "self", heal = "10" }]',
        ),
        (
            "Any creature that starts its turn within 10 feet of the hound must succeed on a DC 12 Constitution "
            "saving throw or be poisoned until the start of its next turn.",
            'when = "near"\nrange = 10\nability = "con"\ndc = 12\n'
            'then = [{ conditions = "poisoned", until = "target-start" }]',
        ),
        ("When the hound dies, it turns to foam.", 'when = "death"\nnote = "{text}"'),
        ("As a bonus action, the hound can hide.", 'takes = "bonus"\nnote = "{text}"'),
        ("The hound regains 10 hit points.", 'when = "always"\nnote = "{text}"'),
        ("Whoever lies to it must make a DC 12 Wisdom saving throw or be stunned.", 'when = "always"\nnote = "{text}"'),
    ],
)
def test_a_trait_goes_by_its_words_and_not_its_name(hound, text, toml):
    assert hound(f"Knack. {text}").abilities == {"knack": ability(toml.replace("{text}", text))}


def test_a_charge_joins_the_attack_that_it_names(hound):
    charge = (
        "Charge. If the hound moves at least 20 feet straight toward a target and then hits it with a bite attack on "
        "the same turn, the target takes an extra 7 (2d6) piercing damage."
    )
    rider = 'then = [{ damage = "2d6", damage_type = "piercing", if = { given = "charge" } }]'
    assert hound(charge, "Actions", f"{BITE}.").abilities == {"bite": ability(BITES + rider)}


@pytest.mark.parametrize(
    "text",
    [
        "The hound adds 2 to its AC against one melee attack that would hit it. To do so, the hound must see the "
        "attacker and be wielding a melee weapon.",
        "Trigger: The hound is hit by a melee attack roll while holding a weapon. Response: The hound adds 2 to its "
        "AC against that attack, possibly causing it to miss.",
    ],
)
def test_parry(hound, text):
    parry = hound("Reactions", f"Parry. {text}").abilities["parry"]
    assert (parry.takes, parry.parries, parry.note) == ("reaction", 2, "")


def test_a_legendary_creature(hound):
    creature = hound(
        "Legendary Resistance (2/Day). If the hound fails a saving throw, it can choose to succeed instead.",
        *("Actions", f"{BITE}.", "Legendary Actions", "The hound can take 4 legendary actions."),
        "Snap (Costs 2 Actions). The hound makes a bite attack.",
        "Lash. The hound makes a tail attack.",
    )
    assert (creature.resistances, creature.legendary, list(creature.abilities)) == (2, 4, ["bite", "snap", "lash"])
    assert creature.abilities["snap"] == ability('takes = "legendary"\ncosts = 2\nuses = "bite"')
    assert creature.abilities["lash"] == ability('takes = "legendary"\nnote = "The hound makes a tail attack."')


def test_a_figure_past_the_limits_leaves_the_text(hound):
    bite = hound("Actions", BITE.replace("+4", "+99")).abilities["bite"]
    assert bite.attack is None and "+99 to hit" in bite.note
