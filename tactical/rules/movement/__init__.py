"""How ships move, and how tractor beams and cables move them."""
