"""What the desk shows and what a finger can do to it, as data."""
