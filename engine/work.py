"""Long work, done a piece at a time so that whoever waits can show its progress, or close it to give up."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]  # yields the share that is done, from 0 to 1, and returns its result


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
