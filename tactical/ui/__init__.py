"""The screens. No rule lives here."""
