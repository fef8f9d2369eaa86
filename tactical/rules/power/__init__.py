"""What a ship's plants make, and who gets it."""
