"""The ways in which the program says no. Each leaves everything as it was, and its text is fit to show."""


class Refusal(Exception):
    """Something was asked that will not be done."""


class NotUnderstood(Refusal):
    """The input names nothing, or is past a limit."""


class AgainstRules(Refusal):
    """The rules forbid it; the same line ending in ` !` does it anyway."""


class SaveError(Refusal):
    """A save cannot be read or written."""


class SaveInUse(SaveError):
    """Another program is writing this save."""
