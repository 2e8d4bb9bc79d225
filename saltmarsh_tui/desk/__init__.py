"""What the DM can do now, as data. One synchronous machine takes keys and taps, so no burst can outrun it."""
