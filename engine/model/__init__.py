"""The state of a campaign. Only what cannot be worked out is stored, and every field name is part of the save format."""
