"""Captains choose ordinary commands for whoever's turn it is. They read the campaign and ask the rules, and no more."""

from engine.captains.morale import got_away, second_thoughts
from engine.captains.summing_up import Played, sum_up
from engine.captains.turns import awaits_a_cry, intent, play_turn

__all__ = ["Played", "awaits_a_cry", "got_away", "intent", "play_turn", "second_thoughts", "sum_up"]
