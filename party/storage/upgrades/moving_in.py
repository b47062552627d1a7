"""Once for each data folder: moves out of the parties what formats 1 to 3 kept inside them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from party.room.plan import leftovers
from party.room.state import Party
from party.room.values import replace
from party.storage import parts, wifi
from party.storage.folder import Folder
from party.storage.host_folder import HostFolder
from party.storage.reading import Damaged, Newer, format_of, read, read_only_uri
from party.storage.writing import PartyFile, save_together

_DONE = "upgraded.txt"
# How far back an unfinished evening's plan is looked for. Reopen offers any that is older.
_LATEST = 10


def move_in(folder: Folder, host: HostFolder) -> bool:
    """False if the disk failed. It is then tried again at the next start, which is safe."""
    if (folder.path / _DONE).exists():
        return True
    try:
        _move_the_wifi(folder)
        for path, party in _released(folder):
            before = replace(party, host=host.things)
            after = _taken_over(before, is_the_latest=path == folder.files()[0])
            if after != before:
                _save(path, host, [before, after])
    except (OSError, sqlite3.Error):
        return False
    with suppress(OSError):
        parts.write_whole(folder.path / _DONE, b"What earlier releases kept has been moved.\n")
    return True


def _released(folder: Folder) -> Iterator[tuple[Path, Party]]:
    """The latest parties that an earlier release saved, and that can be read."""
    for path in folder.files()[:_LATEST]:
        with suppress(Damaged, Newer):
            party = read(path, checked=False).party
            if format_of(path) < 4 or party.leftovers.plans or party.leftovers.themes:
                yield path, party


def _save(path: Path, host: HostFolder, states: list[Party]) -> None:
    """Checks all of the file first, so that nothing is written to one that is damaged."""
    with suppress(Damaged), closing(PartyFile(path, read(path).header)) as file:
        save_together(host, states, file.medium, lambda: file.save(states))
        file.shrink()


def _taken_over(party: Party, is_the_latest: bool) -> Party:
    """The latest party gives its plan and themes. An older one gives only a used-up plan."""
    plans = party.leftovers.plans
    if is_the_latest:
        party = leftovers.take_themes(party)
    else:
        plans = [each for each in plans if each is party.leftovers.started and not each.is_blank]
    for plan in plans[:1]:
        # After a kill, the host may have this very plan already.
        if leftovers.has_room_for_a_plan(party) or plan == party.host.plan:
            party = leftovers.take_plan(party, plan)
    return party


def _move_the_wifi(folder: Folder) -> None:
    """Formats 1 and 2 had a copy in each party. This keeps the latest's, and wipes them all."""
    for number, path in enumerate(folder.files()):
        with suppress(Damaged, Newer, sqlite3.DatabaseError, msgspec.DecodeError):
            if found := _wifi_in(path):
                # Nothing is written to a file that is damaged.
                read(path)
                if number == 0 and wifi.load(folder) is None:
                    wifi.save(folder, found)
                _wipe_the_wifi(path)


def _wifi_in(path: Path) -> wifi.Wifi | None:
    if format_of(path) >= 3:
        return None
    with closing(sqlite3.connect(read_only_uri(path), uri=True)) as database:
        query = "SELECT json_extract(value, '$.wifi') FROM party WHERE id = 'settings'"
        found = [copy for (copy,) in database.execute(query).fetchall() if copy]
    return msgspec.json.decode(found[0], type=wifi.Wifi) if found else None


def _wipe_the_wifi(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(
            "UPDATE party SET value = json_remove(value, '$.wifi') WHERE id = 'settings'"
        )
        database.execute("VACUUM")
