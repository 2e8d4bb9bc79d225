"""What every screen works with: the open game, the stack of modes, and the message."""
