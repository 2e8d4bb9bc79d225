"""What a screen may draw, built for the DM or for the players. A secret is left out here, never hidden later."""
