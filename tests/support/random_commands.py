"""Commands at random, every one well formed, and most of them sensible."""

from contextlib import suppress

from party.game.refusal import Refusal
from party.room.activities.circle import base as circles
from party.room.activities.duels.arrangement import featured
from party.room.moderation import record
from party.room.rules import RULES
from party.room.state import HOSTS
from tests.support.room import told_of

NAMES = [rule.name for rule in RULES.values()]
# What moves a duel along is picked more often than what ends one.
WEIGHTS = {"draw": 30, "accept": 30, "write": 30, "choose": 30, "give": 30, "predict": 8, "join": 8}
WEIGHTS |= {"propose": 10, "ready": 10, "finish": 6, "share": 6, "begin": 20, "deal": 6, "pair": 4}
WEIGHTS |= {"guess": 8, "circle_write": 10, "circle_draw": 30, "circle_guess": 8, "circle_vote": 8}
WEIGHTS |= {"keep": 3, "award_vote": 30, "next_step": 8, "next_act": 3, "start_evening": 2}
WEIGHTS |= {"open_circle": 2, "circle_next": 4, "circle_choose": 30, "circle_question": 30}
# These make sense only for a moment, or in answer to another.
WEIGHTS |= {"end_stories": 30, "rematch": 6, "invite": 4, "decline": 4, "add_time": 3}
WEIGHTS |= {
    "go_on": 60,
    "rehearse": 6,
    "claim": 3,
    "deny": 2,
    "add_entry": 3,
    "edit_entry": 3,
    "allow": 20,
    "send_back": 2,
    "correct": 4,
}
WEIGHTS |= {
    "remember": 3,
    "end_word": 30,
    "change_theme": 40,
    "set_honoree": 8,
    "fill_table": 4,
    "consent": 2,
    "attach_voice": 90,
    "drop_voice": 2,
}
# The host uploads a file of this kind before sending one of these.
UPLOADS = {"attach_voice": ".mp3", "edit_shoebox": ".jpg", "edit_album_photos": ".jpg"}


def marked(dice):
    """Eight letters that nothing else holds."""
    return "".join(dice.choices("BCDFGHJKLM", k=8))


def sent_by_the_host(party, ending):
    own = (key for key, each in reversed(party.uploads.items()) if each.sender == HOSTS)
    return next((key for key in own if key.endswith(ending)), f"none{ending}")


def fields_for(name, room, viewer, dice):
    """A value for every field of a command. Only a guess may be someone's real phrase."""
    party, view = room.party, {name: viewer.section(name) for name in ("me", "duel", "circle")}
    duel, side = view["duel"] or view["circle"] or {}, view["me"]["side"]
    players = dice.sample([*party.players, "p0", "p0", "p0"], 3)
    switch = dice.random() < 0.3
    # Ñ, W and X pad a phrase and a guess apart, so that neither can be the other by chance.
    text = marked(room.marks) + "ZZZAEIOUPQRS"
    if name == "guess" and viewer.phase == "playing" and dice.random() < 0.5:
        text = room.matches[duel["id"]].duel.sheets[1 - side].phrase.typed
    circle = circles.find(party)
    if name == "circle_guess" and circle and circle.solo and dice.random() < 0.4:
        text = circle.solo.sheet.phrase.typed
    if circle and circle.candidates and dice.random() < 0.8:
        players[0] = dice.choice(circle.candidates)
    inviters = [each.id for each in party.players.values() if each.invites == view["me"]["id"]]
    if view["me"]["id"] and inviters:
        players[0] = inviters[0]
    told = [*told_of(party)][-6:]
    if dice.random() < 0.8:
        own = [each.id for each in told_of(party).values() if each.author == view["me"]["id"]]
        told = getattr(party.floor, "nominees", ()) or own or told
    waiting = [each.id for each in record.queue(party)]
    takes = [each.id for each in party.contributions.values() if each.take]
    title = marked(room.marks).lower()
    return {
        **dict.fromkeys(("paused", "blank", "locked", "podium"), switch),
        **dict.fromkeys(("ready", "shared", "rehearsing"), not switch),
        **{key: duel.get(key) or 0 for key in ("teller", "asked", "shuffles")},
        "name": marked(room.marks).lower(),
        "theme": duel.get("theme") or next((each.title for each in party.host.themes), "tema"),
        "phrase": marked(room.marks) + "ÑWXAEIOUPQRS",
        "text": text,
        "letter": dice.choice(view["me"]["letters"] or "A"),
        "player": players[0],
        "players": players[:1],
        "sides": [players[:1], players[1 : dice.randint(2, 3)]],
        "side": dice.randrange(2),
        "size": dice.randint(1, 2),
        "claim": party.counters.claim,
        "format": dice.choice(["stage", "tables"]),
        "level": "easy",
        "language": "en",
        "pace": dice.choice(["normal", "normal", "slow", "untimed"]),
        "occasion": dice.choice(["party", "celebration", "team", "class", "two"]),
        "minutes": 20,
        "honoree_name": "0",
        "act": party.evening.act if party.evening else 0,
        "seconds": party.evening.seconds if party.evening else 0,
        "award": dice.choice(["funniest", "moving"]),
        "told": dice.choice(told or ["none"]),
        "kept": not switch,
        "character": dice.randrange(24),
        "colour": dice.randrange(12),
        "moderated": dice.random() < 0.4,
        "items": waiting[: dice.randint(1, 9)],
        "item": dice.choice(waiting or ["none"]),
        "note": "Otra" if name == "send_back" else dice.choice([None, marked(room.marks).lower()]),
        "fixed": "themes",
        "remark": "off_theme",
        "packs": dice.sample(["family", "couples", "own"], 2),
        "themes": [title] if name == "plan_evening" else [{"title": title}],
        "sent_in": [
            {"name": "Tía", "phrase": f"{marked(room.marks)} ÑW"} for _ in range(dice.randint(0, 3))
        ],
        "photo": None,
        "account": marked(room.marks).lower(),
        "keep": dice.random() < 0.3,
        "address": dice.choice([None, "10.0.0.5"]),
        "password": "una clave larga",
        "party": "",
        "entry": dice.choice("ab"),
        "title": title,
        "to": dice.randrange(3),
        "key": title,
        "what": "plan",
        "chapter": dice.choice([*party.chapters] or ["none"]),
        "album": not switch,
        "voice": dice.random() < 0.8 if name == "consent" else sent_by_the_host(party, ".mp3"),
        "take": dice.choice(takes[-2:] or ["none"]),
        "lines": "¿Quién estaba?",
        "edit": {"photo": sent_by_the_host(party, ".jpg")},
    }


def pick_a_command(viewer, dice):
    offered = viewer.me["actions"]
    if offered and dice.random() < 0.85:
        return dice.choices(offered, [WEIGHTS.get(each, 1) for each in offered])[0]
    return dice.choice(NAMES)


def send_one(room, viewer, dice):
    """Returns the command's name, and the code of its refusal if it has one."""
    offered, name = viewer.me["actions"], pick_a_command(viewer, dice)
    if viewer.actor.host and name in UPLOADS:
        with suppress(Refusal):
            viewer.uploads(UPLOADS[name])
    fields = fields_for(name, room, viewer, dice)
    if name == "edit_entry":
        fields |= {"note": fields["note"] or "", "voice": None}
    if name == "drop_voice":
        fields["told"] = None
    if name == "put_questions" and room.party.host.plan:
        fields["key"] = next(map(room.party.host.plan.key_of, room.party.host.plan.themes), "")
    if name in ("attach_photo", "attach_note"):
        fields["duel"] = None
    if name == "start_evening" and room.party.host.plan and dice.random() < 0.7:
        fields = {}
    if name == "next_step":
        fields["step"] = room.party.floor.step_name if room.party.floor else "card"
    if name in ("cancel", "predict") and room.matches:
        fields["duel"] = (featured(room.party) or next(iter(room.matches.values()))).id
    refusal = viewer.refused(name, **fields)
    assert refusal != "malformed", name
    assert refusal or name in offered
    return name, refusal
