"""Ships, people, creatures and regions from the files that a DM already has. A file is recognised by its content."""

from engine.importers.candidates import Candidate, Contents, choose
from engine.importers.recognise import read
from engine.importers.result import Imported, ImportedPerson

__all__ = ["Candidate", "Contents", "Imported", "ImportedPerson", "choose", "read"]
