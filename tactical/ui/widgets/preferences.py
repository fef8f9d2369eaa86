"""One player's settings, and the palette and keys that follow from them."""

from dataclasses import replace
from pathlib import Path

from tactical.settings.options import Settings, settings_path
from tactical.settings.storage import load_settings, save_settings
from tactical.ui.keyboard.keys import KeyMap
from tactical.ui.look.palette import PALETTES, Palette


class Preferences:
    def __init__(self, terminal_palette: Palette) -> None:
        self._terminal_palette = terminal_palette
        self._saved = True
        self.trouble = ""
        """What is wrong with the settings file."""
        self.reread()

    @property
    def where(self) -> str:
        """They are kept, as a sentence would end."""
        return f"in {settings_path()}"

    def reread(self) -> None:
        """Changes that the disk has refused stay in use."""
        if not self._saved:
            return
        settings, problems = load_settings()
        self.use(settings)
        self.trouble = ""
        if problems:
            others = f" ({len(problems) - 1} more after that.)" if len(problems) > 1 else ""
            self.trouble = f"{problems[0]}{others} Defaults stand in; the file is kept."

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.palette = replace(PALETTES.get(settings.colours, self._terminal_palette), ascii=settings.glyphs == "ascii")
        self.keys = KeyMap(settings.keys)

    def keep(self, settings: Settings) -> Path | None:
        """Use the settings, and then save them as `save_settings` does. They stay in use if it raises."""
        self.use(settings)
        self._saved = False
        copy = save_settings(settings)
        self._saved = True
        return copy


class UnsavedPreferences(Preferences):
    """A guest's, which neither read nor write the host's file."""

    def __init__(self, terminal_palette: Palette, settings: Settings) -> None:
        super().__init__(terminal_palette)
        self.use(settings)

    @property
    def where(self) -> str:
        return "for you alone, while the host's game runs"

    def reread(self) -> None:
        pass

    def keep(self, settings: Settings) -> None:
        self.use(settings)
