"""Sample campaigns, each beside the script that makes it."""
