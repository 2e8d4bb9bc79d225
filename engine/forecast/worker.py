"""The other end of a `Forecaster`. It reads a trial, and writes each estimate or a refusal, all pickled."""

import os
import pickle
import sys

from engine.errors import Refusal
from engine.forecast.cores import on_every_core
from engine.forecast.running import estimates


def _say(said: object) -> None:
    pickle.dump(said, sys.stdout.buffer)
    sys.stdout.flush()  # with the dashboard gone, this fails and ends the forecast


def main() -> None:
    trial, runs = pickle.load(sys.stdin.buffer)
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    try:
        for estimate in estimates(trial, runs, on_every_core):
            _say(estimate)
    except Refusal as refusal:
        _say(refusal)


if __name__ == "__main__":
    main()
