"""The DM's own powers: setting up, the stage, and rulings."""
