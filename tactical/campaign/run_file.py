"""A run on the disk: its own file, and a save for each battle beside it.

The file is only ever replaced whole.
A sortie is written before its battle begins, and one write both ends the sortie and grants all that came of it. So
whenever the game is killed, the battle is either still to be settled or has been, once.
"""

import os
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tactical.campaign.aftermath import settled
from tactical.campaign.battles import seed_for, setup_for
from tactical.campaign.folders import RUN_FILE, runs_folder
from tactical.campaign.run import Run
from tactical.campaign.run_format import LIMIT_MEGABYTES, read_run, run_text
from tactical.campaign.setting import OPPONENT
from tactical.files.finding import FileError, read_bytes
from tactical.files.whole_files import numbered, write_whole
from tactical.files.words import printable
from tactical.saves import save_file, save_format
from tactical.saves.journal import Journal, resumed_journal
from tactical.saves.loading import DAMAGE, Save, parse_save, read_save
from tactical.saves.locks import SaveLock
from tactical.saves.save_format import HUMAN, Header, Lines, parse_line

_LONGEST_ID = 40


class RunFile:
    """An open run. It holds the lock until it is closed. Whatever the disk refuses raises FileError."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path.absolute(), SaveLock()
        if not self._lock.take(self.path):
            raise FileError(f"Another game has this run open: {self.path}")
        try:
            self.run, self.notice = read_run(self.path)
            self._on_disk = read_bytes(self.path, LIMIT_MEGABYTES)
            if self.notice:
                _keep_damaged(self.path)
        except FileError:
            self.close()
            raise

    @classmethod
    def create(cls, run: Run) -> "RunFile":
        wanted = runs_folder() / f"{run.campaign.id[:_LONGEST_ID].replace('.', '-')}-{datetime.now():%Y%m%d-%H%M%S}"
        path = next(folder for folder in numbered(wanted) if _made(folder)) / RUN_FILE
        write_whole(path, run_text(run, run))
        save_file.force_name_to_disk(path)
        return cls(path)

    def close(self) -> None:
        self._lock.release()

    def save(self, run: Run) -> None:
        """The run changes only once the disk has it."""
        if self.path.exists() and read_bytes(self.path, LIMIT_MEGABYTES) != self._on_disk:
            raise FileError(f"Something else has changed {self.path}. Leave the run, and open it again.")
        text = run_text(self.run, run)
        write_whole(self.path, text)
        save_file.force_name_to_disk(self.path)
        self.run, self._on_disk = run, text.encode()

    def note_seen(self) -> None:
        """If the disk will not take that, the player only sees the page again another day."""
        try:
            self.save(self.run.seen())
        except FileError:
            self.run = self.run.seen()

    def battle_path(self, number: int) -> Path:
        """Counted from 1."""
        return self.path.with_name(f"battle-{number}.jsonl")

    def journal(self) -> tuple[Journal, Save | None]:
        """For the sortie's battle, with its save if it has begun. It keeps its dice whatever befell the file."""
        if save := self._sorties_save():
            if save.notice:
                _keep_damaged(save.path)
                self._keep_battle(save)
                self.notice, save = save.notice, read_save(save.path)
            return resumed_journal(save, (HUMAN, OPPONENT)), save
        assert self.run.sortie is not None
        seed, setup = seed_for(self.run, self.run.sortie.mission), setup_for(self.run, self.run.sortie)
        header = Header(players=(HUMAN, OPPONENT), seed=seed, setup=setup)
        return Journal(header, (), self.battle_path(self.run.fought + 1)), None

    def _keep_battle(self, save: Save) -> None:
        """Make this the save of the sortie's battle. It may have gone on in a copy, or in memory alone."""
        path = self.battle_path(self.run.fought + 1)
        content = bytes(Lines(save.header, save.entries).content)
        if not path.is_file() or read_bytes(path, LIMIT_MEGABYTES) != content:
            write_whole(path, content.decode())
            save_file.force_name_to_disk(path)

    def settle(self, just_left: Save | None = None) -> None:
        """If the sortie's battle is over, take in what came of it. One that was just left need not be read again."""
        if just_left:
            self._keep_battle(just_left)
        save = just_left or (self._sorties_save() if self.run.sortie else None)
        if save and save.state.outcome:
            self.save(settled(self.run, save.header.setup, save.state, save.records))

    def _sorties_save(self) -> Save | None:
        """One that is damaged past reading, or of another battle, is set aside, and the battle begins again."""
        assert self.run.sortie is not None
        path = self.battle_path(self.run.fought + 1)
        if not os.path.lexists(path):
            return None
        content = read_bytes(path, LIMIT_MEGABYTES)
        try:
            if self._is_of_the_sortie(save := parse_save(path, content)):
                return save
        except FileError:
            if _is_newer(content):
                raise
        _keep_damaged(path)
        with suppress(OSError):
            path.unlink()
        self.notice = printable(f"{path} was damaged or not this battle's, so the battle begins again.")
        return None

    def _is_of_the_sortie(self, save: Save) -> bool:
        assert self.run.sortie is not None
        header, sortie = save.header, self.run.sortie
        first_seed = header.origins[0].seed if header.origins else header.seed
        fielded = [ship.name for ship in header.setup.ships]
        wanted = [*sortie.ships, *(foe.name for foe in sortie.mission.foes)]
        return first_seed == seed_for(self.run, sortie.mission) and set(wanted) <= set(fielded)


def _is_newer(battle: bytes) -> bool:
    with suppress(*DAMAGE):
        return bool(parse_line(battle.partition(b"\n")[0])["version"] > save_format.VERSION)
    return False


def _made(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True)
    except FileExistsError as error:
        if not folder.parent.is_dir():
            raise FileError(f"Cannot write {folder}: {error.strerror}.") from None
        return False
    except OSError as error:
        raise FileError(f"Cannot write {folder}: {error.strerror}.") from None
    return True


def _keep_damaged(path: Path) -> None:
    """A damaged file is copied before it is written over."""
    copies = numbered(path.with_suffix(".damaged"))
    try:
        shutil.copyfile(path, next(each for each in copies if not os.path.lexists(each)))
    except OSError as error:
        raise FileError(f"Cannot keep a copy of {path}, which is damaged: {error.strerror}.") from None
