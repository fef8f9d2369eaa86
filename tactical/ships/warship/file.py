"""Reading a `.warship.json` file, with advice on JSON that was spoiled by hand."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tactical.files.finding import MEGABYTE, FileError, read_bytes
from tactical.files.forms import LIMIT_MEGABYTES, refusal, trail
from tactical.ships.warship.saved import Warship

LIMIT_WITH_PICTURE = 50
"""Megabytes."""
A_MOD = (
    "this is a mod for the Warship Generator, not a ship, and mods cannot be read. "
    "Give a .warship.json, and write what the mod changes as house rules."
)
_OWN_KEYS = ("version", "designProgressLevel", "damageDiagramZones", "commandControl")


def is_warship(path: Path) -> bool:
    """By its name. Other JSON is YAML too, so it is the generator's only if it has the generator's keys."""
    name = path.name.lower()
    if name.endswith((".yaml", ".yml")):
        return False
    if ".warship" in name or is_mod(path):
        return True
    return name.endswith(".json") and any(key in _content(path) for key in _OWN_KEYS)


def is_mod(path: Path) -> bool:
    """Whether this is a set of changes to the generator's own tables."""
    name = path.name.lower()
    return name.endswith(".json") and (".altmod" in name or {"manifest", "formatVersion"} <= _content(path).keys())


def read_warship(path: Path) -> tuple[Warship, list[str]]:
    """The design, and the names of any lists in the file that we do not know."""
    content = _content(path)
    if "version" not in content and is_mod(path):
        raise FileError(f"{path}: {A_MOD}")
    content.pop("imageData", None)
    if len(json.dumps(content, ensure_ascii=False)) > LIMIT_MEGABYTES * MEGABYTE:
        raise FileError(f"{path}: larger than the limit of {LIMIT_MEGABYTES} MB, not counting its picture.")
    if "version" not in content:
        raise FileError(f'{path}: version: missing, so the Warship Generator did not save this. Add it: "1.2".')
    if str(content["version"]).split(".")[0].strip() != "1":
        raise FileError(f"{path}: version: '{str(content['version'])[:20]}' cannot be read. Versions 1.0 to 1.2 can.")
    try:
        saved = Warship.model_validate(content)
    except ValidationError as invalid:
        raise refusal(Warship, invalid.errors(), lambda place, cause: f"{path}: {trail(place)}{cause}") from None
    known = [field.alias for field in Warship.model_fields.values()]
    return saved, [key[:60] for key, value in content.items() if value and isinstance(value, list) and key not in known]


def _content(path: Path) -> dict[str, Any]:
    text = read_bytes(path, LIMIT_WITH_PICTURE)
    if not text.strip():
        raise FileError(f"{path}: the file is empty.")
    try:
        content = json.loads(text, object_pairs_hook=_without_nulls)
    except json.JSONDecodeError as error:
        raise FileError(f"{path}:{error.lineno}: not valid JSON: {_advice(error)}") from None
    except UnicodeDecodeError:
        raise FileError(f"{path}: not plain UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise FileError(f"{path}: nested too deeply to be a ship.") from None
    except ValueError as error:
        raise FileError(f"{path}: {error}.") from None
    if not isinstance(content, dict):
        raise FileError(f"{path}: expected one ship, as keys and values in {{braces}}.")
    return content


def _without_nulls(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise ValueError(f"repeated key '{key[:60]}'")
    return {
        key: [each for each in value if each is not None] if isinstance(value, list) else value
        for key, value in pairs
        if value is not None
    }


def _advice(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if not found or error.msg.startswith("Unterminated"):
        return "the file ends too soon. Save it again from the Warship Generator."
    if found in "“”‘’'":
        return 'it needs plain double quotes ("), and has another kind here.'
    if found == "`":
        return "remove the ``` lines that came with the copied text."
    if found in "/#":
        return "it can have no comments. Remove this one."
    if found in "]}" or "trailing comma" in error.msg:
        return "a comma too many, before a closing bracket."
    if found == "\N{NO-BREAK SPACE}":
        return "this line has a no-break space. Type a plain one."
    return f"{error.msg.removesuffix(' at').lower()}, at column {error.colno}."
