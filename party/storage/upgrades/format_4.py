"""Format 4: the plan and the host's themes live outside the parties, a phrase has a status, and
those who sent one in have a table.

What a file held of them becomes its `leftovers`, until the host takes them over. An unfinished
evening had used its plan up, so that plan is put together again from the evening's parts.
"""

import sqlite3

from party.storage.upgrades import rows
from party.storage.upgrades.rows import Rows

_FRONT = ("dedication", "photo", "honoree_photo")
_TABLES = (
    "party",
    "chapters",
    "contributions",
    "former_guests",
    "players",
    "spellings",
    "activities",
    "senders",
)


def upgrade(database: sqlite3.Connection) -> None:
    rows.create(database, "senders")
    tables = {name: rows.read(database, name) for name in _TABLES}
    party = tables["party"]
    plan, played = party.pop("plan", None), party.pop("played")
    # A new file has no party in it yet.
    if "settings" in party:
        for chapter in tables["chapters"].values():
            chapter["front"] = {name: chapter.pop(name, None) for name in _FRONT}
        party["counters"].pop("plan", None)
        party["leftovers"] = {
            "plan": plan and _as_saved(tables, plan, "saved"),
            "started": party["evening"] and _move_the_evening(tables),
            "themes": party["settings"].pop("own_themes", []),
            "played": played,
        }
        _complete_the_circle(tables, tables["activities"].get("floor", {}))
        _move_the_close_on(tables, tables["activities"].get("floor", {}))
        for key, written in list(tables["contributions"].items()):
            # Nobody could see what the host had taken out, and now that is deleted.
            if written.pop("barred", False):
                del tables["contributions"][key]
            _give_a_status(written)
            if written.get("sent_in"):
                tables["senders"][written["author"]] = tables["former_guests"].pop(
                    written["author"]
                )
    for name in _TABLES:
        rows.write(database, name, tables[name])


def _give_a_status(written: Rows) -> None:
    flags = {name: written.pop(name, False) for name in ("came_up", "to_keep", "kept")}
    if not written.pop("sealed", True):
        written["status"] = "given_back" if written["of"] == "next" else "unsealed"
    if written.get("number"):
        written["status"] = "told" if flags["came_up"] else "untold"
    written["keeping"] = "kept" if flags["kept"] else "asked" if flags["to_keep"] else "no"


def _move_the_close_on(tables: Rows, floor: Rows) -> None:
    """A close that stood at a step which no longer exists goes back to its card."""
    if floor.get("is") in ("awards", "tribute") and floor["phase"] not in (
        "voting",
        "results",
        "toast",
    ):
        deadline = {"since": floor["since"], "seconds": 10}
        card = {"is": "card", "id": floor["id"], "since": floor["since"], "deadline": deadline}
        tables["activities"]["floor"] = card
    floor.pop("shown", None)


def _complete_the_circle(tables: Rows, circle: Rows) -> None:
    """Format 2 showed no letters at first, and forgot the author of a phrase once they had left."""
    if not circle.get("solo"):
        return
    phrase = circle["solo"]["sheet"]["phrase"]
    circle["hidden_at_first"] = circle.get("hidden_at_first") or sum(
        map(str.isalpha, phrase["boxes"])
    )
    if circle["author"] is None:
        tables["party"]["counters"]["player"] += 1
        author = circle["author"] = f"p{tables['party']['counters']['player']}"
        face = {"character": 0, "colour": 0}
        tables["former_guests"][author] = {
            "name": "…",
            "face": face,
            "on_the_cover": False,
            "vetted": False,
        }
        written = {"of": circle["id"], "author": author, "theme": circle["theme"], "phrase": phrase}
        tables["contributions"][f"{circle['id']}-{author}"] = written
        circle["played"] = [*circle["played"], author]


def _as_saved(tables: Rows, plan: Rows, name: str) -> Rows:
    code = tables["party"]["code"]
    return {
        **plan,
        "id": f"{code} {name}",
        "sent_in": [{**each, "key": str(at)} for at, each in enumerate(plan["sent_in"])],
        "honoree_at": code,
        "made_for": plan["occasion"],
        "spellings": tables["spellings"].get("host", {}),
    }


def _move_the_evening(tables: Rows) -> Rows | None:
    """Returns the plan that it was started from, if it has not reached its album."""
    evening, written = tables["party"]["evening"], tables["contributions"].values()
    chapter, plan = tables["chapters"][evening["id"]], evening.pop("plan", None)
    people = sum(not each["computer"] for each in tables["players"].values())
    is_for_two = evening["acts"][0]["kind"] == "stage"
    evening.update(front=chapter["front"], guests=2 if is_for_two else max(3, people))
    evening["minutes"] = round(evening["seconds"] / 60)
    if plan is None:
        return None
    evening["minutes"] = plan["minutes"] or 0
    told = (each for each in written if each.get("chapter") == evening["id"])
    # What was in the album stays there, even if this release would have called it a trial.
    is_a_trial = not any(each["kept"] or (each["came_up"] and not each["sent_in"]) for each in told)
    sent = (each for each in written if each["of"] == evening["id"] and each["sent_in"])
    saved = _as_saved(tables, {**plan, "sent_in": [_as_sent(tables, w) for w in sent]}, "started")
    chapter.update(front={}, plan=saved["id"], is_a_trial=is_a_trial)
    # The first circle's theme is the one that relatives were asked to write on.
    topics = [topic for act in evening["acts"] for topic in act["topics"]]
    packs = " ".join(evening["packs"])
    return {
        **saved,
        "proposed": {packs: ids} if (ids := [t["id"] for t in topics if t["id"]]) else {},
    }


def _as_sent(tables: Rows, written: Rows) -> Rows:
    return {
        "name": tables["former_guests"][written["author"]]["name"],
        "phrase": written["phrase"]["typed"],
        "kept": written["to_keep"] or written["kept"],
        **{name: written[name] for name in ("note", "photo", "voice")},
    }
