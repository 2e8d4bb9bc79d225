"""What holds for people at any time: actions, shifts, rest and effects."""
