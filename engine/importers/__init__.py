"""Ships, people and regions from the files that a DM already has. A file is recognised by its content."""

from engine.importers.candidates import Candidate, choose
from engine.importers.recognise import read
from engine.importers.result import Imported, ImportedPerson

__all__ = ["Candidate", "Imported", "ImportedPerson", "choose", "read"]
