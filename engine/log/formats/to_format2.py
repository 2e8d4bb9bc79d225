"""From save format 1 to 2."""

from engine.model.plain import Plain


def state(old: Plain) -> Plain:
    return old


def command(old: Plain) -> Plain:
    return old | {"verb": "imported"} if old["verb"] == "muster" else old
