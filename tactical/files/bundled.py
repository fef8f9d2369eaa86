"""Where the files that come with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""A wheel carries scenarios/, campaigns/ and saves/ inside the package; a checkout keeps them beside it."""
