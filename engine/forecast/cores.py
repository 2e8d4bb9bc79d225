"""Playing a trial's batches on all the machine's cores."""

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from multiprocessing import Pipe, parent_process
from threading import Thread
from typing import Any

from engine.errors import Refusal
from engine.forecast.running import CUT_SHORT, Trial

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

MOST_PROCESSES = 8  # more would take longer to start than they save

# Each process of the pool is given these once, as it starts.
_trial: Trial
_called_off: Connection  # has something to read once no more runs are wanted


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    """A pool's processes would outlive a parent that is killed."""
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _start(trial: Trial, called_off: Connection) -> None:
    global _trial, _called_off
    _trial, _called_off = trial, called_off
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and calls the runs off
    Thread(target=_end_with_parent, daemon=True).start()


def _play(batch: range) -> list[Any]:
    """A pool cannot cancel a batch that it has handed out, and one of fights can take minutes."""
    return [_trial.run(number) for number in batch if not _called_off.poll()]


def on_every_core(trial: Trial, batches: list[range]) -> Iterator[list[Any]]:
    called_off, call_off = Pipe(duplex=False)
    processes = min(cores(), MOST_PROCESSES, len(batches))
    with called_off, call_off, ProcessPoolExecutor(processes, initializer=_start, initargs=(trial, called_off)) as pool:
        try:
            for played in as_completed([pool.submit(_play, batch) for batch in batches]):
                yield played.result()
        except BrokenExecutor as error:
            raise Refusal(CUT_SHORT) from error
        finally:
            call_off.send("stop")
            pool.shutdown(cancel_futures=True)
