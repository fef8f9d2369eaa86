"""A battle as data: its set-up, state, events and orders, and what each side may see of them."""
