"""Who turns up in an evening. The enemy's names are no words of the program's, so a leak of one can be found."""

import re

PLAYERS = ("Ysolde", "Brannoc", "Pip", "Wren", "Kit")
OFFICERS = ("Orla", "Tamsin")
OUR_SHIPS = ("Petrel", "Gannet", "Tern")
ENEMY_SHIPS = ("Widow", "Magpie", "Vesper", "Harrow", "Jackdaw", "Corvid", "Lamprey", "Nettle")
ENEMY_PEOPLE = ("Rusk", "Morwen", "Skarn", "Quill", "Dagmar", "Ferrow", "Ulric", "Zabel")
GROUPS = ("Reaver", "Lurker", "Howler", "Brute", "Gnasher", "Creeper")
SECRET_NAMES = re.compile(rf"\b(?:{'|'.join((*ENEMY_SHIPS, *ENEMY_PEOPLE, *GROUPS))})")

SAILORS = (
    "pirate",
    "bandit",
    "sahuagin-warrior",
    "pirate-captain",
    "skeleton",
    "harpy",
    "merrow",
    "mage",
    "priest",
    "druid",
    "cultist-fanatic",
)
BEASTS = (
    *("kraken", "reef-shark", "plesiosaurus", "giant-octopus", "dragon-turtle", "sea-hag", "roc"),
    *("adult-bronze-dragon", "adult-red-dragon", "water-elemental", "sahuagin-warrior", "harpy", "merrow"),
)
SPELLS = (
    *("bless", "cure-wounds", "fireball", "hold-person", "magic-missile", "scorching-ray", "aid", "hex", "shield"),
    *("spiritual-weapon", "web", "sleep", "revivify", "water-breathing", "water-walk", "feather-fall"),
)
SEA_SPELLS = (
    *("fog-cloud", "gust-of-wind", "control-water", "control-water", "control-weather", "wind-wall", "mending"),
    *("create-or-destroy-water", "create-food-and-water"),
)
