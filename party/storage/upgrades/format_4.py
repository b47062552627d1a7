"""Format 4: the plan and the host's themes live outside the parties.

What a file held of them becomes its `leftovers`, until the host takes them over. An unfinished
evening had used its plan up, so that plan is put together again from the evening's parts.
"""

import sqlite3

from party.storage.upgrades import rows
from party.storage.upgrades.rows import Rows

_FRONT = ("dedication", "photo", "honoree_photo")
_TABLES = ("party", "chapters", "contributions", "former_guests", "players", "spellings")


def upgrade(database: sqlite3.Connection) -> None:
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
    for name in ("party", "chapters"):
        rows.write(database, name, tables[name])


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
    is_a_trial = not any(each["came_up"] and not each["sent_in"] for each in told)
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
