"""The screens of a campaign. The sector map owns the run, and opens the others."""
