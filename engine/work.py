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


def part_of(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, as that stretch of a larger one."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as done:
            result: T = done.value
            return result
