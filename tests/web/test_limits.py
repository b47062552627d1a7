"""One client that floods, stalls or sends rubbish, beside one that only wants to play."""

import json
import select
import socket
import sys
import time
from contextlib import ExitStack, suppress

import psutil
import pytest
import requests
from websocket import ABNF, WebSocketException

from party.locales import Failure
from party.web.transport.internals import check_internals
from party.web.transport.ports import WINDOWS_CONNECTIONS, listen
from party.web.transport.select_hub import SelectHub
from party.web.transport.server import _Listener
from tests.support.guests import Guest, host, joined, play_a_duel, watcher
from tests.support.server import PATIENCE, Server
from tests.support.systems import posix_only
from tests.support.windows_select import select_512

POLLING = "/socket.io/?EIO=4&transport=polling"


def test_a_flood_is_refused_past_its_burst_on_all_of_a_tokens_connections(server):
    (flooder,) = joined(server, "Flood")
    tabs, began = [flooder, Guest(server, flooder.token)], time.monotonic()
    errors = []
    while "too_fast" not in errors:
        errors += [tab.tries("ready", ready=False).get("error") for tab in tabs]
    assert 199 <= errors.count(None) <= 200 + 50 * (time.monotonic() - began + 1)
    play_a_duel(server)


def test_a_message_under_64_kb_is_answered_and_a_larger_one_closes_the_connection(server):
    guest = Guest(server)
    assert guest.tries("join", name="x" * 65_000)["error"] == "too_long"
    with suppress(OSError):
        guest.post(json.dumps(["command", {"type": "join", "name": "x" * 66_000}]))
    assert guest.until_dropped()


def test_fragments_are_capped_as_a_whole(server):
    guest = Guest(server)
    with suppress(OSError):
        for opcode in (ABNF.OPCODE_TEXT, ABNF.OPCODE_CONT, ABNF.OPCODE_CONT):
            guest.socket.send_frame(ABNF.create_frame("4" * 30_000, opcode, fin=0))
    assert guest.until_dropped()


@pytest.mark.parametrize("packet", ["", "x", "4", "42{", "42[]", "49", "42" + "[" * 50_000])
def test_what_cannot_be_parsed_closes_that_connection_alone(lobby, packet):
    guest, other = Guest(lobby), Guest(lobby)
    guest.socket.send(packet)
    assert guest.until_dropped()
    assert other.ask("preview", {"text": "a"})["ok"]


def test_why_a_connection_was_closed_is_logged_once_and_without_what_it_sent(server):
    for _ in range(3):
        guest = Guest(server)
        guest.socket.send('42["mi frase secreta"')
        assert guest.until_dropped()
    assert (server.errors.count("JSONDecodeError"), "secreta" in server.errors) == (1, False)


def test_the_server_does_not_start_without_what_it_overrides(monkeypatch):
    monkeypatch.delattr("socketio.Server._handle_event")
    with pytest.raises(Failure) as failure:
        check_internals()
    assert "_handle_event" in failure.value.in_words("en")


def test_a_client_that_stops_reading_is_dropped_and_can_come_back(server):
    (deaf,) = joined(server, "Deaf")
    deaf.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    with pytest.raises((OSError, WebSocketException)):
        for _ in range(3_000_000):
            deaf.post('["command"]')
    assert psutil.Process(server.process.pid).memory_info().rss < 200e6
    assert deaf.connect().id == "p1"


def test_a_polling_request_may_carry_many_packets_but_not_too_many_bytes(server):
    url = f"{server.url}{POLLING}&sid=" + requests.get(server.url + POLLING).text.split('"')[3]
    questions = [f'42{number}["preview",{{"text":"a"}}]' for number in range(100)]
    requests.post(url, "\x1e".join(["40" + json.dumps({"code": server.code}), *questions]))
    assert requests.get(url).text.count('"ok":true') == 100
    assert requests.post(url, "4" * 66_000, timeout=PATIENCE).status_code == 400


@posix_only
def test_idle_sockets_past_the_descriptor_limit_neither_end_nor_block_the_server(tmp_path):
    import resource

    def few_descriptors():
        resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))

    with Server(tmp_path, preexec_fn=few_descriptors) as server, ExitStack() as idle:
        for _ in range(220):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        play_a_duel(server)


def test_windows_can_wait_on_a_full_server_whose_phones_have_all_stalled(monkeypatch):
    monkeypatch.setattr(select, "select", select_512)
    hub, written = SelectHub(), []
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)).fileno()
            # The listener, and the socket by which threads wake the loop.
            for _ in range(WINDOWS_CONNECTIONS + 2)
        ]
        for each in sockets:
            hub.add(hub.READ, each, pytest.fail, None, None)
            hub.add(hub.WRITE, each, written.append, None, None)
        hub.wait(0)
    assert sorted(written) == sorted(sockets)


def test_with_windows_select_a_whole_party_fits_and_stalled_phones_end_nothing(tmp_path):
    command = [sys.executable, "-m", "tests.support.windows_select"]
    with Server(tmp_path, command=command) as server:
        guests = joined(server, *(f"{number:🎉>24}" for number in range(250)))
        desk = host(server)
        # They read no more, and these views are more than the sockets between them hold.
        for guest in guests[:20]:
            guest.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        for number in range(12):
            desk.does("set_theme", theme=str(number))
        boards = [watcher(server) for _ in range(WINDOWS_CONNECTIONS - 251)]
        assert len(boards[-1].catch_up().view["party"]["players"]) == 250


@pytest.mark.parametrize(
    "request_",
    [b"\x16\x03\x01 rubbish\r\n\r\n", b"GET /\xff HTTP/9\r\n\r\n", b"GET / HTTP/1.1\r\n"],
)
def test_what_is_not_http_disturbs_nobody(lobby, request_):
    logged = lobby.errors
    with socket.create_connection(("127.0.0.1", lobby.port)) as client:
        client.sendall(request_)
    assert requests.get(lobby.url).ok
    assert lobby.errors == logged


def test_replies_are_neither_held_back_nor_compressed(lobby):
    with listen("127.0.0.1", 0) as plain, socket.create_connection(plain.getsockname()):
        accepted, _ = _Listener(plain).accept()
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    offer = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    offer |= {"Sec-WebSocket-Key": "a" * 24, "Sec-WebSocket-Extensions": "permessage-deflate"}
    with requests.get(lobby.url + POLLING.replace("polling", "websocket"), headers=offer) as reply:
        assert reply.status_code == 101
        assert "Sec-WebSocket-Extensions" not in reply.headers


def test_a_slow_reader_gets_its_views_whole_and_in_order(server):
    desk, board = host(server), watcher(server)
    joined(server, *(f"{number:🎉>24}" for number in range(60)))
    board.until(lambda view: len(view["party"]["players"]) == 60).heard.clear()
    # Several times what the sockets between them hold, while the board reads none of it.
    for number in range(150):
        desk.does("set_theme", theme=str(number))
    # In a crowd, some changes are merged, and the last may follow its acknowledgement.
    board.until(lambda view: view["party"]["theme"] == "149")
    views = [json.loads(each[2:])[1] for each in board.catch_up().heard if each.startswith("42")]
    themes = [view["party"]["theme"] for view in views if "party" in view]
    assert (sorted(themes, key=int), themes[-1]) == (themes, "149")
