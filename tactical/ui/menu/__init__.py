"""The screens behind the menu, where a battle is chosen and set up."""
