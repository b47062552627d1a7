import socket

from party.web.transport import server


def test_those_inside_get_a_turn_before_each_newcomer_is_let_in():
    with (
        socket.create_server(("127.0.0.1", 0)) as door,
        socket.create_connection(door.getsockname()),
    ):
        turns = []
        server.eventlet.spawn(turns.append, "a move")
        client, _ = server._Listener(door).accept()
        client.close()
    assert turns == ["a move"]
