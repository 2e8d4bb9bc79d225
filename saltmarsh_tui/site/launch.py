"""Starting in a Worker, with all that the build has compiled beforehand."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from saltmarsh_tui.site.desk_worker import DeskWorker
    from saltmarsh_tui.site.forecasts import Order


@contextmanager
def precompiled() -> Iterator[None]:
    """A template that is compiled inside this during the build is found ready in the browser."""
    gc.disable()  # a launch makes many objects, and no garbage
    from jinja2 import FileSystemBytecodeCache

    from saltmarsh_tui.web.rendering import templates

    templates().bytecode_cache = FileSystemBytecodeCache(str(Path(__file__).parent))
    yield
    gc.freeze()
    gc.enable()


def launch(order_forecast: "Order") -> "DeskWorker":
    with precompiled():
        from saltmarsh_tui.site.desk_worker import DeskWorker

        return DeskWorker(order_forecast)
