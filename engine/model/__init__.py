"""The state of a campaign. Only what cannot be worked out is stored; every field name is part of the save format."""
