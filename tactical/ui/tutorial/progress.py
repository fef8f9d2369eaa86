"""Which lessons the player has passed, kept as one id to a line."""

from pathlib import Path

from tactical.files.home import home_folder


def _file() -> Path:
    return home_folder() / "lessons.txt"


def passed_lessons() -> set[str]:
    try:
        return set(_file().read_text("utf-8-sig", errors="replace").split())
    except OSError:
        return set()


def remember(lesson: str) -> str:
    """Returns why it could not, if it could not."""
    try:
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text("\n".join(sorted(passed_lessons() | {lesson})) + "\n", "utf-8")
    except OSError as error:
        return f"This lesson cannot be remembered: {error.strerror}."
    return ""
