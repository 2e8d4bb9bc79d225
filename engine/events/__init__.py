"""What an entry records: reports of what happened, and the changes that it made to the state."""

from engine.events.changes import Change, apply, changes_between
from engine.events.reports import Report

__all__ = ["Change", "Report", "apply", "changes_between"]
