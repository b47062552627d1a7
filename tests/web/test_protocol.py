import json

import pytest
import socketio

from party.game.refusal import Refusal
from party.web.protocol import refusal_answer
from tests.support.guests import Guest, TurnedAway, agree, host, joined, start, watcher
from tests.support.server import PATIENCE


def views_heard(guest):
    return [json.loads(packet[2:])[1] for packet in guest.heard if packet.startswith('42["view"')]


def test_the_first_view_is_whole_and_later_ones_hold_what_changed(rigged):
    ana, bo = joined(rigged, "Ana", "Bo")
    start(ana, bo)
    board = watcher(rigged)
    ana.does("draw")
    first, second = views_heard(board.catch_up())
    assert {"me", "party", "duel"} <= first.keys()
    assert second.keys() == {"duel"}


def test_the_sender_has_its_view_before_the_acknowledgement(server):
    ana = Guest(server).does("join", name="Ana")
    assert ana.id == "p1"
    assert [player["name"] for player in ana.view["party"]["players"]] == ["Ana"]


def test_everyone_gets_the_same_shared_sections(rigged):
    ana, bo, eva = joined(rigged, "Ana", "Bo", "Eva")
    start(ana, bo)
    ana.does("draw")
    for other in (bo, eva, watcher(rigged), host(rigged)):
        other.until(lambda view: all(view[name] == ana.view[name] for name in ("duel", "party")))
        assert other.view["me"]["phrase"] != ana.view["me"]["phrase"]


def test_a_token_alone_finds_its_seat(server):
    (ana,) = joined(server, "Ana")
    assert Guest(server, ana.token, code="").id == ana.id


def test_with_neither_the_code_nor_a_known_token_the_connection_is_refused(server):
    with pytest.raises(TurnedAway, match="wrong_code"):
        Guest(server, code="AAAA")


@pytest.mark.parametrize("token", [None, "short", "x" * 65, "not url safe" * 3, 7])
def test_without_a_proper_token_a_client_only_watches(server, token):
    assert Guest(server, token).tries("join", name="Ana")["error"] == "not_allowed"


def test_what_is_not_a_command_is_answered_as_malformed(server):
    guest = Guest(server)
    messages = [
        '["command"]',
        '["command", null]',
        '["command", {"type": "tick"}]',
        '["command", {"type": ["join"]}]',
        '["command", {"type": "join"}]',
        '["command", {"type": "join", "name": 7}]',
        '["command", {"type": "join", "name": "\\ud800"}]',
        '["command", {"type": "join", "name": "Ana", "extra": NaN}]',
        '["command", {"type": "join", "name": "Ana", "extra": ' + "[" * 99 + "]" * 99 + "}]",
        '["command", {"type": "draw", "duel": "d1", "step": true}]',
        '["command", {"type": "ready", "ready": 1}]',
        '["command", {"type": "join", "name": "Ana"}, "more"]',
        '["unheard of"]',
        '["*", {}]',
        '[["command"]]',
        '["connect", {}, {}]',
        '["disconnect", "client disconnect"]',
    ]
    assert [guest.ask_raw(text).get("error") for text in messages] == ["malformed"] * len(messages)
    assert guest.does("join", name="Ana").id == "p1"


def test_digits_come_back_in_words_in_the_partys_language_or_the_senders(server):
    ana, bo = joined(server, "Ana", "Bo")
    agree(ana, bo)
    assert ana.tries("write", phrase="auto 0 Km") == {
        "ok": False,
        "error": "digits",
        "suggestion": "auto cero Km",
        "suggestions": ["auto cero Km", "auto cero kilómetros"],
    }
    assert ana.tries("write", phrase="2 cats", language="en")["suggestion"] == "two cats"
    assert ana.view["me"]["phrase"] is None


def test_a_character_with_no_box_is_named_whole_and_mended(server):
    assert Guest(server).ask("preview", {"text": "mi país 🇦🇷"}) == {
        "dropped": "🇦🇷",
        "ok": False,
        "error": "character",
        "character": "🇦🇷",
        "suggestion": "mi país",
        "suggestions": ["mi país"],
    }


def test_a_text_that_cannot_be_mended_gets_no_suggestion(server):
    answer = Guest(server).ask("preview", {"text": "a" * 118 + " 7"})
    assert answer == {"ok": False, "error": "digits", "cause": "too_long"}


@pytest.mark.parametrize(
    ("kind", "mended"),
    [("write", "dos"), ("circle_write", "dos"), ("guess", "tres"), ("circle_guess", "tres")],
)
def test_the_text_mended_is_the_one_that_the_command_reads(kind, mended):
    message = {"type": kind, "phrase": "2", "text": "3"}
    assert refusal_answer(Refusal("digits"), message, "es")["suggestion"] == mended


def test_a_preview_shows_a_draft_in_its_boxes(server):
    assert Guest(server).ask("preview", {"text": "y ya..."}) == {
        "ok": True,
        "boxes": "Y YA…",
        "left": 115,
    }


@pytest.mark.parametrize("transport", ["polling", "websocket"])
def test_a_stock_socketio_client_can_join(server, transport):
    with socketio.SimpleClient() as client:
        auth = {"code": server.code, "token": "t" * 22}
        client.connect(server.url, auth=auth, transports=[transport], wait_timeout=PATIENCE)
        assert client.call("command", {"type": "join", "name": "Ana"}) == {"ok": True}
