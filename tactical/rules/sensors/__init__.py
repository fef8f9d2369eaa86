"""Finding and tracking the enemy."""
