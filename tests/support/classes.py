"""A moderated room with no server."""


def queue(room):
    return room.reviewer.view["review"]


def texts(room):
    return [(each["kind"], each["text"]) for each in queue(room)]


def allow_all(room):
    room.host.does("allow", items=[each["item"] for each in queue(room)])


def send_back(room, text, note="Otra"):
    (item,) = (each["item"] for each in queue(room) if each["text"] == text)
    room.host.does("send_back", item=item, note=note)


def pupils(room, *names):
    room.host.does("moderate", moderated=True)
    joined = room.join(*names)
    allow_all(room)
    return joined


def writing(room, first, second):
    room.host.does("set_theme", theme="El mar").does("pair", sides=[[first.id], [second.id]])
