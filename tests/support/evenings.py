"""Takes a room with no server to a point in an evening."""

from party.room.evening.planning import TEACHING_CARD

NAMES = ("Ana", "Bo", "Cai", "Dan")


def evening(room):
    return room.board.section("evening")


def where(room):
    now = evening(room)
    return now and (now["acts"][now["act"]], now["step"])


def started(room, occasion="party", minutes=45, names=NAMES, **more):
    people = room.join(*names)
    room.host.does("start_evening", occasion=occasion, minutes=minutes, **more)
    room.wait(TEACHING_CARD)
    return people


def at_the_tables(room, **options):
    people = started(room, **options)
    go_to(room, "tables")
    return people


def in_play(room, **options):
    people = at_the_tables(room, **options)
    for person in people:
        if person.can("write"):
            person.does("write", phrase="sol")
    return people


def go_to(room, kind):
    while where(room)[0] != kind:
        room.host.does("next_act", act=evening(room)["act"])
    room.wait(TEACHING_CARD if where(room)[1] == "card" else 0)


def tables(room):
    return [match.sides for match in room.matches.values()]


def rival_of(person, people):
    return next(
        each for each in people if each is not person and each.me["duel"] == person.me["duel"]
    )


def in_the_circle(room, free=False):
    """Four guests, with Ana's phrase up and the bowl in her hands. Each phrase is "sol"."""
    if free:
        people = room.join(*NAMES)
        room.host.does("open_circle", theme="Mar")
    else:
        people = started(room, minutes=90)
    room.dice.tiles = ["S"]
    for person in people:
        person.does("circle_write", phrase="sol")
    room.wait(1)
    return people


def for_two(room):
    """Ana and Bo, who have agreed on a theme."""
    ana, bo = started(room, "two", minutes=None, names=NAMES[:2])
    return ana.does("propose", theme="Mar"), bo.does("accept", theme="Mar")


def in_the_final(room, phrase="sol"):
    """Four guests, with Ana to move against Bo."""
    ana, bo, *_ = people = started(room)
    go_to(room, "final")
    ana.does("write", phrase=phrase)
    bo.does("write", phrase="mar")
    return people


def calling(room):
    return sorted(evening(room)["calling"])


def hold(room):
    return room.board.view["party"]["hold"]


def seconds_left(room):
    """On the clock that the TV shows."""
    clock = (room.board.circle or evening(room))["countdown"]
    return round(clock["id"] + clock["seconds"] - room.now, 6)


def next_step(room):
    now = evening(room)
    if room.circle:
        room.host.does("circle_next")
    else:
        room.host.does("next_step", act=now["act"], step=now["step"])
    room.wait(0)


def celebrating(room, names=NAMES, photos=0, **plan):
    """Guests who are writing for the first circle of Rosa's celebration. She has no phone."""
    people = room.join(*names)
    shoebox = [{"photo": room.host.uploads(), "caption": f"Foto {n}"} for n in range(photos)]
    plan = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa", **plan}
    room.host.does("plan_evening", **plan, shoebox=shoebox).does("start_evening")
    room.wait(TEACHING_CARD)
    return people


def to_the_next_story(room):
    next_step(room)
    while room.circle and room.circle.phase != "story":
        next_step(room)
