"""Battles that follow one another: a campaign's file, a run through it, and the run's save. It draws nothing."""
