"""Captains choose ordinary commands for whoever's turn it is. They read the campaign and ask the rules, and no more."""

from engine.captains.sides import dm_runs, opponents
from engine.captains.turns import intent, play_turn

__all__ = ["dm_runs", "intent", "opponents", "play_turn"]
