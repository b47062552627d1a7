"""Takes a room with no server to a point in an evening."""

from party.room.evening.planning import CARD

NAMES = ("Ana", "Bo", "Cai", "Dan")


def evening(room):
    return room.board.view["evening"]


def where(room):
    now = evening(room)
    return now and (now["acts"][now["act"]], now["step"])


def started(room, occasion="party", minutes=45, names=NAMES, **more):
    people = room.join(*names)
    room.host.does("start_evening", occasion=occasion, minutes=minutes, **more)
    room.wait(CARD)
    return people


def in_play(room, **options):
    people = started(room, **options)
    for person in people:
        if person.can("write"):
            person.does("write", phrase="sol")
    return people


def go_to(room, kind):
    while where(room)[0] != kind:
        room.host.does("next_act", act=evening(room)["act"])
    room.wait(CARD)


def tables(room):
    return [match.sides for match in room.party.matches.values()]


def rival_of(person, people):
    return next(
        each for each in people if each is not person and each.me["duel"] == person.me["duel"]
    )
