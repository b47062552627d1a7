"""A program written against the first release, in that release's own literal words.

Never edit this file: if it fails, a promise is broken. It uses nothing else of the tests, so
that no change to them can move it. A later release may add fields, so it looks only for its own.
"""

import json
import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack
from pathlib import Path

import pytest
import websocket

ROOT = Path(__file__).resolve().parents[2]
SALOME = [sys.executable, "-c", "import sys; from party.cli import main; sys.exit(main())"]
PATIENCE = 120
OK = {"ok": True}


class TurnedAway(Exception):
    pass


def holds(found, wanted):
    """Whether `found` is `wanted`, but for fields that were added since."""
    if isinstance(wanted, dict):
        fields = found if isinstance(found, dict) else {}
        return all(key in fields and holds(fields[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        same_length = isinstance(found, list) and len(found) == len(wanted)
        return same_length and all(map(holds, found, wanted))
    return found == wanted and type(found) is type(wanted)


class Client:
    def __init__(self, party, auth):
        self.party = party
        self.view, self.signals, self.asked = {}, [], 0
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{party.info['port']}/socket.io/?EIO=4&transport=websocket", PATIENCE
        )
        party.stack.callback(self.socket.shutdown)
        self.read()
        self.socket.send("40" + json.dumps(auth))
        while not (packet := self.read()).startswith("40"):
            if packet.startswith("44"):
                raise TurnedAway(json.loads(packet[2:])["message"])
        party.clients.append(self)

    def read(self):
        packet = self.socket.recv()
        if packet in ("", "1", "41"):
            raise ConnectionError("closed by the server")
        if packet == "2":
            self.socket.send("3")
        if packet.startswith('42["view"'):
            self.view.update(json.loads(packet[2:])[1])
        if packet.startswith('42["signal"'):
            self.signals.append(json.loads(packet[2:])[1])
        return packet

    def ask(self, event, message):
        self.asked += 1
        self.socket.send(f"42{self.asked}{json.dumps([event, message])}")
        while not (packet := self.read()).startswith(f"43{self.asked}["):
            pass
        return json.loads(packet[packet.index("[") :])[0]

    def tries(self, message):
        self.party.answer_pings()
        return self.ask("command", message)

    def sends(self, message):
        while (answer := self.tries(message)).get("error") == "too_fast":
            time.sleep(0.1)
        assert answer == OK, (message, answer)

    def refused(self, message):
        answer = self.tries(message)
        assert answer["ok"] is False
        return answer["error"]

    def sees(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.view, wanted):
            assert time.monotonic() < deadline, (self.view, wanted)
            self.party.answer_pings()
            time.sleep(0.02)

    def may(self, action):
        return action in self.view["me"]["actions"]


class Party:
    def __init__(self, stack, data):
        self.stack, self.data, self.clients = stack, data, []

    def start(self, *options):
        line = [*SALOME, "--bind", "127.0.0.1", "--port", "0", "--data", self.data]
        line += ["--address", "fiesta.test", "--no-browser", "--json", *options]
        self.process = subprocess.Popen(line, cwd=ROOT, stdout=subprocess.PIPE)
        self.stack.enter_context(self.process)
        self.stack.callback(self.process.kill)
        self.info, self.clients = json.loads(self.process.stdout.readline()), []
        return self

    def answer_pings(self):
        """Every client reads all that it has been sent, unless it has been hung up on."""
        for client in list(self.clients):
            try:
                client.ask("preview", {"text": "a"})
            except (OSError, websocket.WebSocketException):
                self.clients.remove(client)

    def guest(self, token):
        return Client(self, {"code": self.info["code"], "token": token.ljust(22, "-")})

    def players(self, *names):
        guests = [self.guest(name) for name in names]
        for guest, name in zip(guests, names, strict=True):
            guest.sends({"type": "join", "name": name})
        return guests

    def board(self):
        return Client(self, {"code": self.info["code"]})

    def host(self):
        return Client(self, {"token": self.info["host_key"]})

    def fetch(self, path, method="GET", body=None):
        headers = {"Authorization": f"Bearer {self.info['host_key']}"} if body else {}
        url = f"http://127.0.0.1:{self.info['port']}{path}"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(url, body, headers, method=method)) as response:
            return response.headers.get_content_type(), response.read()


@pytest.fixture
def party(tmp_path):
    with ExitStack() as stack:
        yield Party(stack, tmp_path / "data").start()


def into_play(first, second, duel):
    first.sends({"type": "propose", "duel": duel, "theme": "Viajes"})
    second.sends({"type": "accept", "duel": duel, "theme": "Viajes"})
    first.sends({"type": "write", "duel": duel, "phrase": "¡Qué año!"})
    second.sends({"type": "write", "duel": duel, "phrase": "Mi sol"})


def test_connecting(party):
    (ana,) = party.players("Ana")
    assert {"me", "party", "lobby", "duel", "stage", "desk"} <= ana.view.keys()
    again = Client(party, {"token": "Ana-------------------"})
    switches = {"paused": False, "blank": False, "locked": False, "podium": False}
    again.sees(
        {
            "me": {"id": "p1", "side": None, "phrase": None, "letters": "", "claim": None},
            "party": {"format": "stage", "language": "es", "theme": None, **switches},
            "lobby": {"ready": [], "busy": [], "gone": [], "invites": {}, "standings": []},
            "duel": None,
            "stage": None,
            "desk": None,
        }
    )
    party.board().sees({"me": {"id": None, "actions": []}, "party": {"players": [{"id": "p1"}]}})
    assert party.host().refused({"type": "join", "name": "Eva"}) == "not_allowed"
    assert party.guest("other").refused({"type": "join", "name": "ANA"}) == "name_taken"
    with pytest.raises(TurnedAway, match="wrong_code"):
        Client(party, {"code": "AAAA"})


def test_a_duel_from_its_theme_to_a_rematch(party):
    board, (ana, bo, eva) = party.board(), party.players("Ana", "Bo", "Eva")
    ana.sends({"type": "ready", "ready": True})
    board.sees({"lobby": {"ready": ["p1"]}})
    bo.sends({"type": "ready", "ready": True})
    ana.sees({"duel": {"id": "d1", "phase": "theme", "step": None}, "lobby": None})
    ana.sends({"type": "shuffle", "duel": "d1", "shuffles": 0})
    ana.sends({"type": "propose", "duel": "d1", "theme": "Viajes"})
    assert bo.refused({"type": "accept", "duel": "d1", "theme": "Otro"}) == "stale"
    bo.sends({"type": "accept", "duel": "d1", "theme": "Viajes"})

    def writes(phrase):
        return ana.tries({"type": "write", "duel": "d1", "phrase": phrase})

    assert holds(writes("auto 0 Km"), {"error": "digits", "suggestion": "auto cero Km"})
    assert holds(writes("a_b"), {"error": "character", "character": "_"})
    assert [writes(text)["error"] for text in ("¿?", "a" * 9999)] == ["no_letters", "too_long"]
    assert writes("Otra") == OK
    ana.sends({"type": "unseal", "duel": "d1"})
    assert writes("¡Qué año!") == OK
    bo.sends({"type": "write", "duel": "d1", "phrase": "Mi sol"})
    sides = [
        {"players": ["p1"], "bowl": 31, "tried": "", "board": "__ ___"},
        {"players": ["p2"], "bowl": 31, "tried": "", "board": "¡___ ___!"},
    ]
    opening = {"theme": "Viajes", "phase": "playing", "step": 0, "winner": None, "last": None}
    for client in (ana, bo, eva, board):
        client.sees({"duel": {**opening, "sides": sides}})
    ana.sees({"me": {"side": 0, "phrase": "¡QUÉ AÑO!"}})
    eva.sends({"type": "predict", "duel": "d1", "side": 0, "text": "mi sol"})

    first, second = (ana, bo) if ana.view["duel"]["turn"] == 0 else (bo, ana)
    assert second.refused({"type": "draw", "duel": "d1", "step": 0}) == "not_allowed"
    assert first.refused({"type": "draw", "duel": "d1", "step": 7}) == "stale"
    assert first.refused({"type": "draw", "duel": "d1"}) == "malformed"
    assert first.refused({"type": "guess", "duel": "d1", "step": 0, "text": "x"}) == "does_not_fit"

    # Both bowls to the bottom, so that every tile comes out whatever the dice say.
    step, tiles = 0, []
    while any(side["bowl"] for side in board.view["duel"]["sides"]):
        side, mover = next(
            (side, each)
            for side, each in enumerate((ana, bo))
            if any(map(each.may, ("draw", "choose", "give", "guess")))
        )
        type = next(filter(mover.may, ("draw", "choose", "give", "guess")))
        if type == "guess":
            # Its bowl is empty and its board is whole, so a wrong guess cannot pass the turn.
            break
        letter = {"letter": mover.view["me"]["letters"][0]} if type != "draw" else {}
        mover.sends({"type": type, "duel": "d1", "step": step, **letter})
        step += 1
        last = {"type": type, "side": side, "player": f"p{side + 1}"}
        for client in (ana, bo, board):
            client.sees({"duel": {"step": step, "last": last}})
        tiles += [board.view["duel"]["last"]["tile"]] if type == "draw" else []
    assert set(tiles) == {
        *"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        "RECEIVE",
        "CONSONANT",
        "VOWEL",
        "LOSE_TURN",
    }

    winner = board.view["duel"]["turn"]
    text = ("mi sol", "que año")[winner]
    (ana, bo)[winner].sends({"type": "guess", "duel": "d1", "step": step, "text": text})
    oracle = {"player": "p3", "side": 0, "points": 6}
    whole = [{"board": "MI SOL"}, {"board": "¡QUÉ AÑO!"}]
    story = {"phase": "story", "winner": winner, "turn": None, "teller": 1 - winner}
    board.sees({"duel": {**story, "oracles": [oracle], "sides": whole}})
    standings = [
        {"place": 1, "player": f"p{winner + 1}", "wins": 1, "points": 0},
        {"place": 2, "player": "p3", "wins": 0, "points": 6},
    ]
    board.sees({"lobby": {"busy": ["p1", "p2"], "standings": standings}})
    assert eva.ask("signal", {"kind": "applause"}) == OK
    party.answer_pings()
    assert holds(board.signals, [{"kind": "applause", "player": "p3"}])
    ana.sends({"type": "next_question", "duel": "d1", "asked": 0})
    ana.sends({"type": "next_story", "duel": "d1", "teller": 1 - winner})
    bo.sends({"type": "next_story", "duel": "d1", "teller": winner})
    board.sees({"duel": {"teller": None}})
    ana.sends({"type": "rematch", "duel": "d1"})
    bo.sends({"type": "rematch", "duel": "d1"})
    board.sees({"duel": {"id": "d2", "phase": "theme"}})
    bo.sends({"type": "leave", "duel": "d2"})
    ana.sees({"duel": None})


def test_invitations_and_the_line_for_the_stage(party):
    ana, bo, cai, dan = party.players("Ana", "Bo", "Cai", "Dan")
    ana.sends({"type": "invite", "player": "p3"})
    cai.sees({"lobby": {"invites": {"p1": "p3"}}})
    cai.sends({"type": "decline", "player": "p1"})
    ana.sends({"type": "invite", "player": None})
    ana.sends({"type": "invite", "player": "p2"})
    bo.sends({"type": "invite", "player": "p1"})
    into_play(ana, bo, "d1")
    cai.sends({"type": "ready", "ready": True})
    dan.sends({"type": "ready", "ready": True})
    into_play(cai, dan, "d2")
    cai.sees({"duel": {"id": "d2", "phase": "waiting"}, "stage": {"id": "d1", "phase": "playing"}})
    assert cai.refused({"type": "begin", "duel": "d2"}) == "not_allowed"
    ana.sends({"type": "concede", "duel": "d1"})
    ana.sends({"type": "finish", "duel": "d1"})
    cai.sends({"type": "begin", "duel": "d2"})
    dan.sees({"duel": {"id": "d2", "phase": "playing"}, "stage": None})
    bo.sends({"type": "quit"})
    bo.sends({"type": "join", "name": "Bea"})


def test_the_host_at_tables(party):
    host, board = party.host(), party.board()
    ana, bo, cai, _ = party.players("Ana", "Bo", "Cai", "Dan")
    host.sends({"type": "configure", "format": "tables"})
    host.sends({"type": "pair", "sides": [["p1"], ["p2"]]})
    into_play(ana, bo, "d1")
    outline = {"id": "d1", "phase": "playing", "sides": [["p1"], ["p2"]]}
    host.sees({"party": {"format": "tables"}, "duel": None, "desk": {"duels": [outline]}})
    ana.sends({"type": "share", "duel": "d1", "shared": True})
    bo.sends({"type": "share", "duel": "d1", "shared": True})
    board.sees({"duel": {"id": "d1"}})
    host.sends({"type": "set_theme", "theme": "El mar"})
    host.sends({"type": "deal", "size": 1})
    cai.sees({"duel": {"id": "d2", "theme": "El mar", "phase": "writing"}})
    host.sends({"type": "set_theme", "theme": None})
    host.sends({"type": "cancel", "duel": "d2"})
    host.sends({"type": "end_round"})
    ana.sees({"duel": {"phase": "story", "winner": None}})
    host.sends({"type": "end_stories"})
    host.sends({"type": "rename", "player": "p4", "name": "Dani"})
    host.sends({"type": "remove", "player": "p3"})
    board.sees({"party": {"players": [{"name": "Ana"}, {"name": "Bo"}, {"name": "Dani"}]}})
    with pytest.raises(TurnedAway, match="seat_lost"):
        party.guest("Cai")
    for type, switch in [("pause", "paused"), ("blank", "blank"), ("lock", "locked")]:
        for value in (True, False):
            host.sends({"type": type, switch: value})
            board.sees({"party": {switch: value}})
    host.sends({"type": "podium", "podium": True})
    board.sees({"party": {"podium": True}})
    host.sends({"type": "address", "address": None})
    host.sends({"type": "wifi", "name": "Casa", "password": "una clave larga"})
    host.sends({"type": "wifi", "name": "", "password": ""})
    assert ana.refused({"type": "pause", "paused": True}) == "not_allowed"


def test_themes(party):
    host, board = party.host(), party.board()
    themes = [{"title": "El pueblo"}, {"title": "La boda", "questions": ["¿Quién lloró?"]}]
    host.sends({"type": "add_themes", "themes": themes})
    host.sends({"type": "packs", "packs": ["own"]})
    offered = board.ask("themes", {"language": "es"})
    assert holds(offered, {"ok": True, "packs": {"own": ["El pueblo", "La boda"]}})
    host.sends({"type": "clear_themes"})
    read = {"ok": True, "themes": [{"title": "Cine"}, {"title": "Viajes"}]}
    for method in ("POST", "PUT"):
        assert holds(json.loads(party.fetch("/desk/themes", method, b"Cine\nViajes\n")[1]), read)
    assert board.ask("themes", {"language": "en"})["packs"] == {"own": ["Cine", "Viajes"]}
    packs = ["family", "friends", "couples", "children", "colleagues", "music_film"]
    host.sends({"type": "packs", "packs": packs})
    assert list(board.ask("themes", {"language": "en"})["packs"]) == packs
    assert holds(board.ask("preview", {"text": "y ya..."}), {"boxes": "Y YA…", "left": 115})
    pencilled = board.ask("preview", {"text": "sl", "board": "_O_"})
    assert holds(pencilled, {"ok": True, "boxes": "SOL", "text": "SOL"})


def test_the_computer(party):
    host, (ana, _) = party.host(), party.players("Ana", "Bo")
    ana.sends({"type": "challenge", "level": "easy", "language": "en"})
    host.sends({"type": "fill_table", "players": ["p2"], "level": "hard"})
    while not ana.may("accept"):
        party.answer_pings()
        time.sleep(0.1)
    ana.sends({"type": "accept", "duel": "d1", "theme": ana.view["duel"]["theme"]})
    ana.sends({"type": "write", "duel": "d1", "phrase": "sun"})
    ana.sees({"duel": {"phase": "playing", "sides": [{"players": ["p1"]}, {"players": ["p3"]}]}})


def test_a_seat_moves_to_another_browser(party):
    host, _ = party.host(), party.players("Ana")
    other = party.guest("other")
    other.sends({"type": "claim", "player": "p1"})
    host.sees({"desk": {"claims": [{"number": 1, "player": "p1"}]}})
    host.sends({"type": "deny", "claim": 1})
    other.sends({"type": "claim", "player": "p1"})
    other.sees({"me": {"claim": {"number": 2, "player": "p1"}}})
    assert host.refused({"type": "approve", "claim": 1}) == "stale"
    host.sends({"type": "approve", "claim": 2})
    other.sees({"me": {"id": "p1"}})


def test_saved_parties(party):
    party.players("Ana")
    code = party.info["code"]
    party.process.terminate()
    assert party.process.wait() == 0
    host = party.start("--lang", "en").host()
    host.sees({"party": {"language": "en", "players": [{"id": "p1", "name": "Ana"}]}})
    assert party.info["code"] == code
    assert {"new_party", "reopen", "erase"} <= set(host.view["me"]["actions"])
    first = host.view["desk"]["party"]
    assert party.board().refused({"type": "new_party", "party": first}) == "not_allowed"
    host.sends({"type": "dismiss", "party": first})
    host.sends({"type": "new_party", "party": first})
    assert host.refused({"type": "new_party", "party": first}) == "stale"
    host.sees({"party": {"players": []}, "desk": {"parties": [{"id": first, "code": code}]}})
    host.sends({"type": "reopen", "party": first})
    host.sees({"party": {"players": [{"name": "Ana"}]}})
    host.sends({"type": "erase", "party": host.view["desk"]["parties"][0]["id"]})
    host.sees({"desk": {"parties": []}})
    party.process.terminate()
    party.process.wait()
    party.start("--new").host().sees({"party": {"players": []}})


def test_links_and_routes(party):
    port, code, key = (party.info[name] for name in ("port", "code", "host_key"))
    origin = f"http://fiesta.test:{port}"
    links = {"join": f"{origin}/{code}", "board": f"{origin}/tv/{code}"}
    assert holds(party.info, {**links, "host": f"{origin}/host#{key}"})
    for path in ("/", f"/{code}", "/tv", f"/tv/{code}", "/host"):
        assert party.fetch(path)[0] == "text/html"
    for path in ("/kit/es/a4/salome.pdf", "/kit/en/letter/salome.pdf"):
        kind, body = party.fetch(path)
        assert (kind, body[:5]) == ("application/pdf", b"%PDF-")


def test_the_tools(tmp_path):
    (tmp_path / "temas.csv").write_text("tema;pregunta\nLa niñez;¿Dónde?\nCine;\n", "utf-8")
    printed = subprocess.check_output([*SALOME, "themes", tmp_path / "temas.csv"], cwd=ROOT)
    assert printed.decode() == "La niñez\nCine\n"
    kit = ["kit", "--out", tmp_path / "kit.pdf", "--lang", "en", "--paper", "letter"]
    subprocess.check_call([*SALOME, *kit], cwd=ROOT)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF-")
    with ExitStack() as stack:
        party = Party(stack, tmp_path / "data").start("--themes", tmp_path / "temas.csv")
        assert party.board().ask("themes", {"language": "es"})["packs"]["own"] == [
            "La niñez",
            "Cine",
        ]


def test_the_computers_reading_of_a_board():
    from party.rival import suggest

    reading = suggest("GRAC_AS", "GRACS", "es")
    assert (reading.text, 0.5 < reading.confidence <= 1) == ("GRACIAS", True)
