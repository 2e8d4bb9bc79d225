"""Ships, people and regions from the files that a DM already has. A file is recognised by its content."""

from engine.importers.candidates import Candidate, choose
from engine.importers.haul import Haul, Recruit
from engine.importers.recognise import read

__all__ = ["Candidate", "Haul", "Recruit", "choose", "read"]
