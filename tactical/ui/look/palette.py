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
    ascii: bool = False

    @property
    def shaded(self) -> bool:
        """Whether shapes are drawn in half blocks."""
        return self.tinted and not self.ascii

    @cached_property
    def panel_style(self) -> Style:
        return Style(color=self.text, bgcolor=self.panel)

    def counter(self, side: int) -> Style:
        if self.coloured:  # among 16 colours, bold black is grey
            return Style(color=self.space, bgcolor=self.sides[side], bold=self.tinted)
        return Style(bold=True, reverse=not side, underline=bool(side))

    @cached_property
    def console(self) -> Console:
        """Resolves the style names that panels use."""
        colours = ("text", "dim", "rule", "good", "warning", "bad", "sound", "tractor", "network")
        styles = {name: Style(color=getattr(self, name)) for name in colours} | {
            "panel": self.panel_style,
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
            "hull_edge": Style(color=self.hull) if self.shaded else Style(conceal=True),
        }
        for name, (tint, ink) in zip(("short", "medium", "long"), self.bands, strict=True):
            styles[name] = Style(color=self.text if self.tinted else ink, bgcolor=tint)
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
    space="color(16)",
    panel="color(233)",
    text="color(253)",
    dim="color(246)",
    bright="color(231)",
    rule="color(237)",
    selected="color(237)",
    hull="color(236)",
    sides=("color(75)", "color(214)"),
    good="color(79)",
    warning="color(227)",
    bad="color(203)",
    sound="color(73)",
    tractor="color(212)",
    network="color(183)",
    rock="color(144)",
    grid="color(236)",
    bands=(("color(23)", "color(30)"), ("color(236)", "color(239)"), ("color(234)", "color(237)")),
    cloud=("color(54)", "color(97)"),
    planet=tuple(f"color({grey})" for grey in (235, 236, 238, 240, 242, 244, 246, 248, 250)),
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
PALETTES = {"true": TRUE_COLOUR, "256": COLOURS_256, "16": COLOURS_16, "none": NO_COLOUR}
"""By their names in the settings."""


def palette_for(colour_system: str | None, no_colour: bool) -> Palette:
    if no_colour or colour_system is None:
        return NO_COLOUR
    return {"truecolor": TRUE_COLOUR, "256": COLOURS_256}.get(colour_system, COLOURS_16)
