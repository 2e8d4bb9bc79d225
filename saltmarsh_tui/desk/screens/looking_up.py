"""Spells and creatures in the help's look-up, in words made from their figures."""

from functools import partial

from attrs import evolve

from engine.data.bestiary import creature, creature_listings
from engine.data.spellbook import ANY_DC, spell_keys, spell_named
from engine.model.spell import Spell
from engine.views.abilities import in_full, limits, riders, spell_in_brief
from engine.words import capital, titled, with_commas
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.shown.taps import Item


def _read_spell(desk: Desk, key: str, own: dict[str, Spell]) -> None:
    spell = spell_named(key, own)
    ability = spell.ability
    does = riders(ability).replace(f"DC {ANY_DC}", "at the caster's DC")
    reach = limits(evolve(ability, area=""))  # the brief has its area
    said = (spell_in_brief(spell), "half on a save" * ability.half, does, reach, ability.note)
    desk.modes.open(PageMode(spell.name, paragraphs(f"{capital(each)}." for each in said if each)))


def _read_creature(desk: Desk, key: str, about: str) -> None:
    found = creature(key)
    speeds = with_commas(*(f"{way} {feet} ft" for way, feet in found.speeds.items()))
    abilities = (f"{titled(name)}: {in_full(each) or 'for you to play'}." for name, each in found.abilities.items())
    desk.modes.open(PageMode(found.name, paragraphs([f"{about} · {speeds}", *abilities, *found.traits])))


def spells_and_creatures(desk: Desk) -> list[Item]:
    """With secrets hidden there are no creatures, since the DM's own are among them."""
    own = desk.campaign.own_rules.spells if desk.open_game else {}
    spells = [Item(titled(key), partial(_read_spell, desk, key, own), detail="spell") for key in spell_keys(own)]
    listings = [] if desk.hidden else creature_listings()
    return spells + [
        Item(name, partial(_read_creature, desk, key, about), detail="creature") for key, name, about in listings
    ]
