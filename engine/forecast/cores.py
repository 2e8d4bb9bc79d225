"""Playing a trial's batches on all the machine's cores."""

import os
import signal
from collections.abc import Iterator
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, cast

from engine.errors import Refusal
from engine.forecast.running import CUT_SHORT, Trial, play

MOST_PROCESSES = 8  # more would take longer to start than they save


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _serve(trial: Trial, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    Thread(target=_end_with_parent, daemon=True).start()
    while True:
        try:
            pipe.send(play(trial, pipe.recv()))
        except Refusal as refusal:
            pipe.send(refusal)
        except (EOFError, ConnectionError):
            return


def on_every_core(trial: Trial, batches: list[range]) -> Iterator[list[Any]]:
    """Each process is given its next batch as it finishes one, so a slow core holds nothing up."""
    waiting, processes, busy = batches[::-1], [], []
    try:
        for _ in range(min(cores(), MOST_PROCESSES, len(batches))):
            ours, theirs = Pipe()
            with theirs:
                (process := Process(target=_serve, args=(trial, theirs), daemon=True)).start()
            processes.append(process)
            busy.append(ours)
            ours.send(waiting.pop())
        while busy:
            for pipe in cast(list[Connection], wait(busy)):
                if isinstance(runs := pipe.recv(), Refusal):
                    raise runs
                if waiting:
                    pipe.send(waiting.pop())
                else:
                    busy.remove(pipe)
                yield runs
    except (EOFError, ConnectionError) as error:
        raise Refusal(CUT_SHORT) from error
    finally:
        for process in processes:
            process.kill()
            process.join()
