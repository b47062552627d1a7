"""Format 2: the circle, the evening, the guests' faces, the album and moderation."""

import sqlite3
from collections.abc import Iterator

from party.storage.upgrades import rows


def upgrade(database: sqlite3.Connection) -> None:
    rows.create(database, "entries", "attempts", "closed_circles", "told", "former_guests")
    rows.create(database, "awards", "record")
    database.execute("INSERT INTO party VALUES ('circle', 'null'), ('evening', 'null')")
    database.execute("INSERT INTO party VALUES ('played', '[]'), ('computers_phrases', '[]')")
    players = rows.read(database, "players")
    for number, player in enumerate(players.values()):
        character = 24 if player["computer"] else number % 24
        player["face"] = {"character": character, "colour": (number + number // 24) % 12}
    told = {each["id"]: each for each in _told(database, players)}
    for each in told.values():
        players[each["author"]]["has_told"] = True
    rows.write(database, "told", told)
    rows.write(database, "players", players)


def _told(database: sqlite3.Connection, players: rows.Rows) -> Iterator[dict[str, str]]:
    """The phrases that were told by guests who are still there. None is kept, as none was asked."""
    # The one date that such a file has is when it was last played.
    day = rows.last_played(database)
    for match in (rows.read(database, "closed_matches") | rows.read(database, "matches")).values():
        # A duel that was cancelled is in the same table, in the phase that it had reached.
        if match["phase"] != "story":
            continue
        for writer, phrase in zip(match["writers"], match["phrases"], strict=True):
            if writer in players and not players[writer]["computer"]:
                told = {"theme": match["theme"], "text": phrase["typed"], "day": day}
                yield {"id": f"{match['id']}-{writer}", "author": writer, **told}
