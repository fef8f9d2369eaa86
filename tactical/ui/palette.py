"""A palette for each colour depth. Automatic conversion would merge the range bands."""

from dataclasses import dataclass, replace
from functools import cached_property

from rich.console import Console
from rich.style import Style
from rich.theme import Theme


@dataclass(frozen=True, kw_only=True)
class Palette:
    space: str
    panel: str
    text: str
    dim: str
    bright: str
    rule: str
    selected: str
    hull: str
    sides: tuple[str, str]
    good: str
    warning: str
    bad: str
    sound: str
    tractor: str
    network: str
    rock: str
    grid: str
    bands: tuple[tuple[str, str], ...]
    """Short, medium and long range: a tint, and the grid on it."""
    cloud: tuple[str, str]
    planet: tuple[str, ...]
    """Dark to light."""
    tinted: bool = True
    """If not, glyphs stand in for tints."""
    coloured: bool = True

    def counter(self, side: int) -> Style:
        if self.coloured:
            return Style(color=self.space, bgcolor=self.sides[side], bold=True)
        return Style(bold=True, reverse=not side, underline=bool(side))

    @cached_property
    def console(self) -> Console:
        """Resolves the style names that panels use."""
        colours = ("text", "dim", "rule", "good", "warning", "bad", "sound", "tractor", "network")
        styles = {name: Style(color=getattr(self, name)) for name in colours} | {
            "panel": Style(color=self.text, bgcolor=self.panel),
            "strong": Style(color=self.bright, bold=True),
            "key": Style(color=self.good, bold=True),
            "first_side": Style(color=self.sides[0]),
            "second_side": Style(color=self.sides[1]),
            "first_counter": self.counter(0),
            "second_counter": self.counter(1),
            "selected": Style(bgcolor=self.selected, reverse=not self.coloured),
            "current": Style(color=self.text, bgcolor=self.panel, reverse=True, bold=True),
            "field": Style(bgcolor=self.selected, underline=not self.coloured),
            "hull": Style(bgcolor=self.hull if self.tinted else None),
            "hull_edge": Style(color=self.hull if self.tinted else self.panel, conceal=not self.coloured),
        }
        return Console(theme=Theme(styles))


TRUE_COLOUR = Palette(
    space="#0a0e17",
    panel="#101624",
    text="#d5dce8",
    dim="#8591a8",
    bright="#ffffff",
    rule="#2c3852",
    selected="#283552",
    hull="#232f4a",
    sides=("#56b4e9", "#e69f00"),
    good="#5fe0b0",
    warning="#f0e442",
    bad="#ff6a3d",
    sound="#5f8f9f",
    tractor="#e08fbf",
    network="#c9a0e8",
    rock="#a8a296",
    grid="#222c41",
    bands=(("#1f5262", "#37708c"), ("#17394b", "#2f5775"), ("#112335", "#29415f")),
    cloud=("#4d3563", "#65538d"),
    planet=(
        "#1e1c22",
        "#2e2b30",
        "#423c40",
        "#584f50",
        "#6f6362",
        "#877973",
        "#a09185",
        "#b9aa98",
        "#d0c2ac",
    ),
)
COLOURS_256 = Palette(
    space="#000000",
    panel="#121212",
    text="#dadada",
    dim="#949494",
    bright="#ffffff",
    rule="#3a3a3a",
    selected="#3a3a3a",
    hull="#303030",
    sides=("#5fafff", "#ffaf00"),
    good="#5fd7af",
    warning="#ffff5f",
    bad="#ff5f5f",
    sound="#5fafaf",
    tractor="#ff87d7",
    network="#d7afff",
    rock="#afaf87",
    grid="#303030",
    bands=(("#005f5f", "#008787"), ("#303030", "#4e4e4e"), ("#1c1c1c", "#3a3a3a")),
    cloud=("#5f0087", "#875faf"),
    planet=(
        "#262626",
        "#303030",
        "#444444",
        "#585858",
        "#6c6c6c",
        "#808080",
        "#949494",
        "#a8a8a8",
        "#bcbcbc",
    ),
)
COLOURS_16 = Palette(
    space="black",
    panel="black",
    text="white",
    dim="white",
    bright="bright_white",
    rule="bright_black",
    selected="blue",
    hull="black",
    sides=("bright_cyan", "bright_yellow"),
    good="bright_green",
    warning="bright_yellow",
    bad="bright_red",
    sound="cyan",
    tractor="bright_magenta",
    network="bright_magenta",
    rock="white",
    grid="bright_black",
    bands=(("black", "cyan"),) * 3,
    cloud=("black", "magenta"),
    planet=("blue",),
    tinted=False,
)
NO_COLOUR = replace(
    COLOURS_16,
    **{name: "default" for name, value in vars(COLOURS_16).items() if isinstance(value, str)},  # type: ignore[arg-type]
    sides=("default", "default"),
    bands=(("default", "default"),) * 3,
    cloud=("default", "default"),
    planet=("default",),
    coloured=False,
)


def palette_for(colour_system: str | None, no_colour: bool) -> Palette:
    if no_colour or colour_system is None:
        return NO_COLOUR
    return {"truecolor": TRUE_COLOUR, "256": COLOURS_256}.get(colour_system, COLOURS_16)
