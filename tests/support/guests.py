"""Guests on real WebSockets. They read only when asked to, so a test needs no threads or sleeps."""

import json
import secrets
import time

import websocket

from tests.support.server import PATIENCE

PHRASES = ("Mi abuela cantaba", "¿Qué año más raro?")


DROPPED = (OSError, websocket.WebSocketException)


class TurnedAway(Exception):
    pass


def naming(type, view):
    """A command that names the duel or the circle in this view, as it stands."""
    if "circle" in type:
        circle = view["circle"] or {"id": "none", "step": 0, "number": 0, "phase": "writing"}
        named = {key: circle[key] for key in ("step", "number", "phase")}
        return {"type": type, "circle": circle["id"], **named}
    duel = view["duel"] or {"id": "none", "step": 0}
    return {"type": type, "duel": duel["id"], "step": duel["step"] or 0}


class Guest:
    def __init__(self, server, token="", code=None, port=None, review=False):
        self.server = server
        self.review = review
        self.token = secrets.token_urlsafe(18) if token == "" else token
        self.heard = []
        self.signals = []
        self.socket = None
        self._asked = 0
        server.adopt(self)
        self.connect(code, port)

    def connect(self, code=None, port=None):
        self.close()
        self.view = {}
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port or self.server.port}/socket.io/?EIO=4&transport=websocket",
            timeout=PATIENCE,
            skip_utf8_validation=True,
        )
        self._read()
        auth = {"code": self.server.code if code is None else code, "token": self.token}
        auth |= {"review": True} if self.review else {}
        self.socket.send("40" + json.dumps(auth))
        while not (packet := self._read()).startswith("40"):
            if packet.startswith("44"):
                raise TurnedAway(json.loads(packet[2:])["message"])
        return self

    def close(self):
        if self.socket:
            self.socket.shutdown()

    def ask(self, event, *arguments):
        return self.ask_raw(json.dumps([event, *arguments]))

    def ask_raw(self, text):
        return self.answer(self.post(text))

    def post(self, text):
        """Sends without waiting. Returns what `answer` needs."""
        self._asked += 1
        self.socket.send(f"42{self._asked}{text}")
        return self._asked

    def answer(self, number):
        while not (packet := self._read()).startswith(f"43{number}["):
            pass
        return json.loads(packet[packet.index("[") :])[0]

    def command(self, type, **fields):
        """The command as this guest's page would send it, naming what is in view."""
        return {**naming(type, self.view), **fields}

    def tries(self, type, **fields):
        return self.ask("command", self.command(type, **fields))

    def does(self, type, **fields):
        while (answer := self.tries(type, **fields)).get("error") == "too_fast":
            time.sleep(0.05)
        assert answer == {"ok": True}, (type, answer)
        return self

    def when_offered(self, type, **fields):
        """Does it once it is on offer. A crowd is told in turns, so `catch_up` is not enough."""
        return self.catch_up().until(lambda _: self.can(type)).does(type, **fields)

    def catch_up(self):
        """Reads all that the server has sent so far."""
        self.ask("preview", {"text": "a"})
        return self

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(self.view):
            assert time.monotonic() < deadline, self.view
            self._read()
        return self

    def until_dropped(self):
        try:
            self.until(lambda _: False)
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            return True

    def can(self, action):
        return action in self.view["me"]["actions"]

    @property
    def id(self):
        return self.view["me"]["id"]

    @property
    def duel(self):
        return self.view["duel"]

    @property
    def circle(self):
        return self.view["circle"]

    def _read(self):
        packet = self.socket.recv()
        if packet in ("", "1", "41"):
            raise ConnectionError("closed by the server")
        if packet == "2":
            self.socket.send("3")
        self.heard.append(packet)
        if packet.startswith("42"):
            event, data = json.loads(packet[2:])
            if event == "view":
                self.view.update(data)
            else:
                self.signals.append(data)
        return packet


def joined(server, *names):
    return [Guest(server).does("join", name=name) for name in names]


def watcher(server):
    return Guest(server, token=None)


def host(server):
    return Guest(server, token=server.host_key)


def is_at_its_album(view):
    evening = view["evening"]
    return evening and evening["acts"][evening["act"]] == "album"


def agree(first, second, theme="La niñez"):
    """From two free players to the writing screen."""
    first.catch_up().does("ready", ready=True)
    second.catch_up().does("ready", ready=True)
    first.catch_up().does("propose", theme=theme)
    second.catch_up().does("accept", theme=theme)
    first.catch_up()


def start(first, second, phrases=PHRASES):
    agree(first, second)
    first.does("write", phrase=phrases[0])
    second.does("write", phrase=phrases[1])
    first.catch_up()


def next_move(view, answer):
    """What a patient player would do now: draw until nothing is hidden, then say `answer`."""
    me, duel = view["me"], view["duel"]
    for type in ("choose", "give"):
        if type in me["actions"]:
            return type, {"letter": me["letters"][0]}
    if "guess" not in me["actions"]:
        return None
    if "draw" in me["actions"] and "_" in duel["sides"][me["side"]]["board"]:
        return "draw", {}
    return "guess", {"text": answer}


def move_once(guests, phrases=PHRASES):
    """Whichever of the two has the move makes it."""
    for guest, other, answer in zip(guests, guests[::-1], phrases[::-1], strict=True):
        if move := next_move(guest.view, answer):
            guest.does(move[0], **move[1])
            return other.until(lambda view, guest=guest: view["duel"] == guest.duel)
    raise AssertionError("nobody can move")


def play_out(guests, phrases=PHRASES):
    while guests[0].duel["phase"] == "playing":
        move_once(guests, phrases)


def lose_to_the_computer(guest):
    while guest.duel["phase"] == "playing":
        wrong = guest.duel["sides"][0]["board"].replace("_", "Ñ")
        if guest.can("guess"):
            guest.does("guess", text=wrong)
        elif move := next_move(guest.view, wrong):
            guest.does(move[0], **move[1])
        guest.until(lambda view: {"guess", "give", "finish"} & set(view["me"]["actions"]))
    assert guest.duel["winner"] == 1


def play_a_duel(server):
    guests = joined(server, "Ana", "Íñigo")
    start(*guests)
    play_out(guests)
    assert guests[0].duel["phase"] == "story"
    assert guests[0].duel["winner"] in (0, 1)
    return guests


def tell_a_story(host, author):
    """Skips to the evening's circle, in which that guest's phrase is told and kept."""
    others = joined(host.server, "Eva")
    while (now := host.catch_up().view["evening"])["acts"][now["act"]] != "circle":
        host.does("next_act", act=now["act"])
    host.does("next_step", act=now["act"], step="card")
    for guest in (author, *others):
        guest.when_offered("circle_write", phrase="sol", keep=guest is author)
    while host.catch_up().circle["author"] != author.id:
        host.does("circle_next")


def hurry(host, steps=200):
    """Ends so many of an evening's steps, or all that come before its album."""
    for _ in range(steps):
        now = host.catch_up().view["evening"]
        if host.circle:
            host.tries("circle_next")
        elif now and not is_at_its_album(host.view):
            host.tries("next_step", act=now["act"], step=now["step"])
        else:
            return
