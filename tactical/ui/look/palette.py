"""A palette for each colour depth. Automatic conversion would merge the range bands."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from rich.console import Console
from rich.style import Style, StyleType
from rich.theme import Theme


class Band(NamedTuple):
    """How the hexes at one range are shaded."""

    tint: str
    grid: str
    line: str
    """Round the band, or else its glyphs."""


@dataclass(frozen=True, kw_only=True)
class Palette:
    space: str
    panel: str
    text: str
    dim: str
    bright: str
    rule: str
    selected: str
    sides: tuple[str, str]
    good: str
    warning: str
    bad: str
    sound: str
    tractor: str
    network: str
    rock: str
    grid: str
    star: str
    tracks: tuple[str, str]
    """Of each side's missiles."""
    bands: tuple[Band, ...]
    """Short, medium and long range."""
    enemy_bands: tuple[Band, ...]
    danger: tuple[tuple[str, str], ...]
    """From little harm to the most: a tint, and the grid or the glyph on it."""
    glow: tuple[tuple[str, str], ...]
    """An explosion's light, from faint to full."""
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
    def style_of(self) -> Callable[[tuple[StyleType, ...]], Style]:
        """What styles come to, laid one over another on a panel."""

        @lru_cache(maxsize=4096)
        def combined(layers: tuple[StyleType, ...]) -> Style:
            return sum((self.console.get_style(each, default=Style.null()) for each in layers), self.panel_style)

        return combined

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
            "pointer": Style(color=self.warning, bgcolor=self.panel, reverse=True, bold=True),
            "field": Style(bgcolor=self.selected, underline=not self.coloured),
        }
        for name, own, hostile in zip(("short", "medium", "long"), self.bands, self.enemy_bands, strict=True):
            styles[name], styles[f"enemy_{name}"] = (
                Style(color=band.line, bgcolor=band.tint) for band in (own, hostile)
            )
        for level, (tint, ink) in enumerate(self.danger, 1):
            styles[f"danger_{level}"] = Style(color=self.text if self.tinted else ink, bgcolor=tint)
        return Console(theme=Theme(styles))


TRUE_COLOUR = Palette(
    space="#0a0e17",
    panel="#101624",
    text="#d5dce8",
    dim="#8591a8",
    bright="#ffffff",
    rule="#2c3852",
    selected="#283552",
    sides=("#56b4e9", "#e69f00"),
    good="#5fe0b0",
    warning="#f0e442",
    bad="#ff6a3d",
    sound="#5f8f9f",
    tractor="#e08fbf",
    network="#c9a0e8",
    rock="#7d796f",
    grid="#19212f",
    star="#59657f",
    tracks=("#3f86ad", "#b07c0a"),
    bands=(
        Band("#0f2330", "#1c3646", "#4fa3bd"),
        Band("#0d1b28", "#1a2c3d", "#3c7fa0"),
        Band("#0b1420", "#192536", "#36618a"),
    ),
    enemy_bands=(
        Band("#2b1d15", "#402e22", "#d08a3c"),
        Band("#201815", "#332822", "#a86c34"),
        Band("#161215", "#282122", "#86552f"),
    ),
    danger=(("#17121b", "#251e29"), ("#29151f", "#3a222c"), ("#421922", "#56272f"), ("#621e24", "#792e32")),
    glow=(("#1d1618", "#33272a"), ("#38221a", "#553626"), ("#5e351a", "#85512a"), ("#8f551c", "#bd7c33")),
    cloud=("#251d3a", "#3a3057"),
    planet=("#15141a", "#1f1d24", "#2b282e", "#383338", "#464043", "#554d4e", "#655b59", "#766a65", "#887b72"),
)
COLOURS_256 = Palette(
    space="color(16)",
    panel="color(233)",
    text="color(253)",
    dim="color(246)",
    bright="color(231)",
    rule="color(237)",
    selected="color(237)",
    sides=("color(75)", "color(214)"),
    good="color(79)",
    warning="color(227)",
    bad="color(203)",
    sound="color(73)",
    tractor="color(212)",
    network="color(183)",
    rock="color(101)",
    grid="color(235)",
    star="color(241)",
    tracks=("color(31)", "color(136)"),
    bands=(
        Band("color(235)", "color(237)", "color(44)"),
        Band("color(234)", "color(235)", "color(31)"),
        Band("color(233)", "color(234)", "color(25)"),
    ),
    enemy_bands=(
        Band("color(235)", "color(237)", "color(208)"),
        Band("color(234)", "color(235)", "color(130)"),
        Band("color(233)", "color(234)", "color(94)"),
    ),
    danger=(
        ("color(234)", "color(236)"),
        ("color(237)", "color(239)"),
        ("color(52)", "color(88)"),
        ("color(88)", "color(124)"),
    ),
    glow=(
        ("color(234)", "color(237)"),
        ("color(52)", "color(88)"),
        ("color(94)", "color(130)"),
        ("color(130)", "color(172)"),
    ),
    cloud=("color(53)", "color(96)"),
    planet=tuple(f"color({grey})" for grey in range(234, 243)),
)
COLOURS_16 = Palette(
    space="black",
    panel="black",
    text="white",
    dim="white",
    bright="bright_white",
    rule="bright_black",
    selected="blue",
    sides=("bright_cyan", "bright_yellow"),
    good="bright_green",
    warning="bright_yellow",
    bad="bright_red",
    sound="cyan",
    tractor="bright_magenta",
    network="bright_magenta",
    rock="white",
    grid="bright_black",
    star="bright_black",
    tracks=("cyan", "yellow"),
    bands=(Band("black", "cyan", "cyan"),) * 3,
    enemy_bands=(Band("black", "yellow", "yellow"),) * 3,
    danger=(("black", "red"),) * 2 + (("black", "bright_red"),) * 2,
    glow=(("black", "yellow"),) * 4,
    cloud=("black", "magenta"),
    planet=("blue",),
    tinted=False,
)
NO_COLOUR = replace(
    COLOURS_16,
    **{name: "default" for name, value in vars(COLOURS_16).items() if isinstance(value, str)},  # type: ignore[arg-type]
    sides=("default", "default"),
    tracks=("default", "default"),
    bands=(Band("default", "default", "default"),) * 3,
    enemy_bands=(Band("default", "default", "default"),) * 3,
    danger=(("default", "default"),) * 4,
    glow=(("default", "default"),) * 4,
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
