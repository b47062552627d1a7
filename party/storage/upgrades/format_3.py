"""Format 3: a row for each contribution and each activity, a chapter for each evening, and media.

It drops what nothing read: past moves, closed duels and closed circles.
"""

import sqlite3

from party.game.phrase import to_boxes
from party.storage.upgrades import rows
from party.storage.upgrades.rows import Rows

_KEPT = ("party", "players", "former_guests", "record")
_REPLACED = ("matches", "predictions", "entries", "attempts", "told", "awards")
_NEW = ("activities", "contributions", "chapters", "uploads", "spellings")


def upgrade(database: sqlite3.Connection) -> None:
    rows.create(database, *_NEW)
    database.execute("CREATE TABLE media (id TEXT PRIMARY KEY, bytes BLOB NOT NULL)")
    tables = {name: rows.read(database, name) for name in (*_KEPT, *_REPLACED, *_NEW)}
    # A new file has no party in it yet.
    if "settings" in tables["party"]:
        tables["party"]["settings"].pop("wifi", None)
        tables["party"]["plan"] = None
        tables["chapters"] = _chapters(
            tables["party"], tables["told"], tables["awards"], rows.last_played(database)
        )
        for step in (_move_the_duels, _move_the_circle, _move_the_evening, _move_the_told):
            step(tables)
    del tables["party"]["circle"]
    for name in (*_KEPT, *_NEW):
        rows.write(database, name, tables[name])
    for name in (*_REPLACED, "moves", "closed_matches", "closed_circles"):
        database.execute(f"DROP TABLE {name}")


def _contribute(tables: Rows, of: str, author: str, theme: str, text: str, **more: object) -> None:
    phrase = {"boxes": to_boxes(text), "typed": text}
    row = tables["contributions"].setdefault(f"{of}-{author}", {})
    row.update(of=of, author=author, theme=theme, phrase=phrase, **more)
    # A phrase could outlast all trace of its author.
    _remember(tables, author, "…", {"character": 0, "colour": 0})


def _remember(tables: Rows, player: str, name: str, face: Rows) -> None:
    if player not in tables["players"]:
        guest = {"name": name, "face": face, "on_the_cover": False, "vetted": False}
        tables["former_guests"].setdefault(player, guest)


def _standing_of(tables: Rows, item: str | None) -> Rows:
    allowed = item is not None and tables["record"][item]["outcome"] in ("allowed", "played")
    return {"item": item, "vetted": allowed}


def _move_the_duels(tables: Rows) -> None:
    party = tables["party"]
    at_tables = party["settings"]["format"] == "tables" and not party["evening"]
    for key, match in tables["matches"].items():
        quitters: list[list[str]] = [[], []]
        for each in match.pop("departed", ()):
            quitters[each["side"]].append(each["player"])
            _remember(tables, each["player"], each["name"], each["face"])
        old = (match.pop(name, [None, None]) for name in ("phrases", "taken_back", "phrase_items"))
        for writer, phrase, taken_back, item in zip(match["writers"], *old, strict=True):
            if text := phrase["typed"] if phrase else taken_back:
                standing = {"sealed": phrase is not None, **_standing_of(tables, item)}
                _contribute(tables, key, writer, match["theme"], text, **standing)
        private = match["private"] or at_tables
        tables["activities"][key] = {
            "is": "duel",
            **match,
            "quitters": quitters,
            "private": private,
        }
    for each in tables["predictions"].values():
        key = f"{each['match']} predictions"
        empty = {"is": "predictions", "id": key, "since": 0, "sealed": [{}, {}]}
        tables["activities"].setdefault(key, empty)["sealed"][each["side"]][each["player"]] = each
    for key, player in tables["players"].items():
        if unplayed := player.pop("unplayed", None):
            _contribute(tables, "next", key, *unplayed, sealed=False)


def _move_the_circle(tables: Rows) -> None:
    party, entries = tables["party"], tables["entries"]
    circle, evening = party["circle"], party["evening"]
    if circle:
        _finish_the_circle(circle, evening, entries)
        tables["activities"]["floor"] = {"is": "circle", **circle, "attempts": tables["attempts"]}
    elif topic := evening and evening["circle_topic"]:
        party["counters"]["circle"] += 1
        circle = {"id": f"c{party['counters']['circle']}", "since": 0, "theme": topic["title"]}
        tables["activities"]["next circle"] = {"is": "next circle", **topic, **circle}
    else:
        return
    texts = {key: (each["phrase"], each["item"]) for key, each in entries.items()}
    for key, player in tables["players"].items():
        for item in map(tables["record"].get, player.pop("returned", ())):
            if (item["of"], item["theme"]) == ("circle", circle["theme"]) and key not in entries:
                texts[key] = {"typed": item["text"]}, item["id"]
    for author, (phrase, item) in texts.items():
        if item:
            tables["record"][item]["of"] = circle["id"]
        if phrase:
            standing = {"sealed": author in entries, **_standing_of(tables, item)}
            _contribute(tables, circle["id"], author, circle["theme"], phrase["typed"], **standing)


def _finish_the_circle(circle: Rows, evening: Rows | None, entries: Rows) -> None:
    """Gives a circle the fields that format 2 kept elsewhere, or worked out when needed."""
    circle["passed"] = [key for key, each in entries.items() if not each["phrase"]]
    circle["played"] = [key for key, each in entries.items() if each["number"]]
    if evening and circle["phase"] == "writing":
        circle["wait"], circle["deadline"] = "writing", circle["deadline"] or evening["deadline"]
    if circle["phase"] == "story":
        circle["story_began"] = circle["deadline"]["since"]
    if not circle["wait"]:
        circle["deadline"] = None
    if solo := circle["solo"]:
        solo["run"] = [solo["last"]] if solo["last"] else []
    author = circle["author"]
    if circle["phase"] == "solving" and author not in (None, circle["honoree"]):
        spent = {*circle["passed"], *circle["played"], circle["honoree"]}
        if len(others := [each for each in entries if each not in spent][:7]) >= 2:
            circle["candidates"] = sorted([author, *others], key=lambda player: int(player[1:]))


def _move_the_evening(tables: Rows) -> None:
    party, evening = tables["party"], tables["party"]["evening"]
    party["earned"] = evening.pop("earned") if evening else {}
    if not evening:
        return
    kind, step = evening["acts"][evening["act"]]["kind"], evening["step"]
    floor = {name: evening.pop(name) for name in ("since", "deadline", "seated", "nominees")}
    floor.update(id=evening["id"], kind=kind, phase=step, ballots=evening.pop("ballots"))
    if step == "card" or kind == "awards":
        tables["activities"]["floor"] = {"is": "card" if step == "card" else kind, **floor}
    elif kind != "circle":
        theme = evening["topic"] and evening["topic"]["title"]
        tables["activities"]["floor"] = {"is": "round", **floor, "theme": theme}
    # About what each act to come should take.
    seconds = {"circle": 120, "awards": 110, "album": 0}
    evening["played"] = step not in ("card", "theme", "writing")
    evening["reserved"] = sum(
        seconds.get(act["kind"], 460) + 180 * act["size"] * (act["kind"] == "circle")
        for act in evening["acts"][evening["act"] + 1 :]
    )


def _move_the_told(tables: Rows) -> None:
    for number, (key, told) in enumerate(tables["told"].items(), start=1):
        del told["id"]
        _contribute(tables, key.partition("-")[0], number=number, **{"came_up": True, **told})
    counters = tables["party"]["counters"]
    counters["album"] = counters.get("album", 0) + len(tables["told"])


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
