"""What the hotkeys open: menus and pages that end, like everything else, in a command."""

from collections.abc import Callable
from pkgutil import resolve_name


def screen(name: str, **options: object) -> Callable[..., object]:
    """The function `MODULE:NAME` here, loaded when it is first called. No screen is needed for the first paint."""
    return lambda *given: resolve_name(f"{__name__}.{name}")(*given, **options)
