"""What holds for a ship at any time: damage, flooding, flight, speed and repairs."""
