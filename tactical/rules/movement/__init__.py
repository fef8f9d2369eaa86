"""Where a ship can go, and how tractor beams and cables hold it."""
