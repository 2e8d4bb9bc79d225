"""The ways in which the program says no. Each leaves everything as it was, and its text is fit to show."""


class Refusal(Exception):
    """Something was asked that will not be done."""

    def __init__(self, reason: str, remedy: str = "", line: str = "") -> None:
        """`remedy` is what would help, as "Begin one", and `line` the command for it. A tablet makes it a button."""
        super().__init__(f"{reason} {remedy} with: {line}" if line else reason)
        self.reason, self.remedy, self.line = reason, remedy, line


class NotUnderstood(Refusal):
    """The input names nothing, or is past a limit."""


class AgainstRules(Refusal):
    """The rules forbid it; the same line ending in ` !` does it anyway."""


class Unsound(Refusal):
    """A rule would have left a state that cannot be drawn or played on. It is a fault, caught in time."""


class SaveError(Refusal):
    """A save cannot be read or written."""


class SaveInUse(SaveError):
    """Another program is writing this save."""


class SaveDamaged(SaveError):
    """A save lacks lines that no backup has, and opens only once it is repaired."""
