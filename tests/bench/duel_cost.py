"""Prints the processor time of a duel in each save that is named. It runs on any release's source, from 2.0.0 on."""

import sys
from pathlib import Path
from time import process_time

from engine.forecast.fights import FightTrial
from engine.forecast.running import play
from engine.game import Game

RUNS = 2

if __name__ == "__main__":
    games = [Game.open(Path(save), write=False) for save in sys.argv[1:]]
    trials = [FightTrial(game.history.state(len(game.history))) for game in games]
    play(trials[0], range(1))  # what is loaded or cached on first use is no part of a duel
    start = process_time()
    for trial in trials:
        play(trial, range(RUNS))
    print((process_time() - start) / (RUNS * len(trials)))
