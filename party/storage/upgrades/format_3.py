"""Format 3: a chapter for each evening, and a circle that owns its clock and its candidates.

It drops what nothing read: past moves, closed duels and closed circles.
"""

import sqlite3

from party.storage.upgrades import rows
from party.storage.upgrades.rows import Rows


def upgrade(database: sqlite3.Connection) -> None:
    party, told = rows.read(database, "party"), rows.read(database, "told")
    rows.create(database, "chapters")
    # A new file has no party in it yet.
    if "settings" in party:
        party["settings"].pop("wifi", None)
        awards, day = rows.read(database, "awards"), rows.last_played(database)
        rows.write(database, "chapters", _chapters(party, told, awards, day))
    for table in ("awards", "moves", "closed_matches", "closed_circles"):
        database.execute(f"DROP TABLE {table}")
    if party["circle"]:
        _upgrade_the_circle(party["circle"], party["evening"], rows.read(database, "entries"))
    players = rows.read(database, "players")
    for player in players.values():
        player["unplayed"] = (player.get("unplayed") or [None, None])[1]
    for table, values in {"party": party, "told": told, "players": players}.items():
        rows.write(database, table, values)


def _chapters(party: Rows, told: Rows, awards: Rows, last_played: str) -> Rows:
    """Earlier evenings shared one title and one list of awards, so they stay one chapter.

    An evening that has yet to give its own awards gets a second. This files each phrase under one.
    """
    evening, settings = party["evening"], party["settings"]
    count = party["counters"].get("evening", 0)
    heading = {key: settings.pop(key, None) for key in ("title", "honoree_name")}
    if not count:
        return {}
    kind = evening and evening["acts"][evening["act"]]["kind"]
    under_way = bool(evening) and evening["step"] != "results" and kind != "album"
    latest = f"e{count}"
    merged = "e0" if under_way and awards else latest
    for each in told.values():
        told_in = each.pop("told_in", None)
        each["chapter"] = latest if told_in == latest else merged
        each["came_up"] = told_in is not None
    days = [each["day"] for each in told.values() if each.get("kept")]
    # They were listed in the album's order, which is the reverse of their showing.
    shown = dict(reversed(awards.items()))
    chapters: Rows = {merged: {**heading, "day": min(days, default=last_played), "awards": shown}}
    if under_way:
        chapters[latest] = {**heading, "day": last_played, "awards": None}
    return chapters


def _upgrade_the_circle(circle: Rows, evening: Rows | None, entries: Rows) -> None:
    if evening and circle["phase"] == "writing":
        circle["deadline"] = circle["deadline"] or evening["deadline"]
        circle["wait"], evening["deadline"] = "writing", None
    author = circle["author"]
    if circle["phase"] == "solving" and author not in (None, circle["honoree"]):
        unplayed = (key for key, each in entries.items() if each["phrase"] and not each["number"])
        others = [each for each in unplayed if each != circle["honoree"]][:7]
        if len(others) >= 2:
            circle["candidates"] = sorted([author, *others], key=lambda player: int(player[1:]))
