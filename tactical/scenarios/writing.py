"""A scenario as a person would write it, with each design that is not a stock one written once, under `designs`."""

from collections.abc import Iterator
from typing import Any

from tactical.files.words import one_line, slug
from tactical.ships.loading import stock_ships
from tactical.ships.writing import WIDTH, block_lines, shortened

Plain = dict[str, Any]
_FREE_TEXT = ("briefing", "message")


def scenario_yaml(scenario: Plain) -> str:
    return "".join(f"{line}\n" for line in block_lines(tidied(scenario), WIDTH))


def tidied(value: Any, key: str = "") -> Any:
    if isinstance(value, dict) and key not in ("design", "designs"):
        return {inner: tidied(each, inner) for inner, each in value.items() if each is not None}
    if isinstance(value, list):
        return [tidied(each, key) for each in value]
    if isinstance(value, str) and key in _FREE_TEXT:
        return one_line(value) if key == "message" else value.strip()
    return shortened(value, key)


def ship_entries(scenario: Plain) -> Iterator[Plain]:
    """Those of its sides and of its triggers."""
    for holder in (*listed(scenario.get("sides")), *listed(scenario.get("triggers"))):
        yield from listed(holder.get("ships"))


def listed(written: Any) -> list[Any]:
    """A list of one may be written without its brackets."""
    return written if isinstance(written, list) else [written] if written else []


def gather_designs(scenario: Plain) -> None:
    """Move the ships that are written in place to `designs`, but for any whose name is taken."""
    entries = list(ship_entries(scenario))
    stock = {slug(each["design"]) for each in entries if isinstance(each["design"], str)} & set(stock_ships())
    designs: dict[str, Plain] = {}
    for entry in entries:
        design = entry["design"]
        if isinstance(design, str) or slug(design["name"]) in stock:
            continue
        if designs.setdefault(slug(design["name"]), design) == design:
            entry["design"] = design["name"]
    scenario.pop("designs", None)
    if designs:
        scenario["designs"] = list(designs.values())
