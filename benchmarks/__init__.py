"""Measurements behind the pages in docs/contributing. Run one with `python -m benchmarks.NAME`."""
