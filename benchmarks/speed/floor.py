"""The floor: a Flask-SocketIO relay with no rules, that commits once and emits once."""

import json
import socket
import sys

import eventlet
from eventlet import wsgi
from flask import Flask
from flask_socketio import SocketIO

from benchmarks.speed.disk import open_database


def main() -> None:
    name, section, database = sys.argv[1], json.loads(sys.argv[2]), open_database(sys.argv[3])
    app = Flask(__name__)
    sockets = SocketIO(app, async_mode="eventlet", async_handlers=False)

    def command(message: dict[str, int]) -> dict[str, bool]:
        section["step"] = message["step"] + 1
        database.execute("REPLACE INTO state VALUES (1, ?)", (json.dumps(section),))
        sockets.emit("view", {name: section})
        return {"ok": True}

    sockets.on_event("command", command)
    listener = eventlet.listen(("127.0.0.1", 0), backlog=1024, reuse_port=False)
    # Accepted sockets inherit it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(json.dumps({"port": listener.getsockname()[1]}), flush=True)
    wsgi.server(listener, app, log_output=False)


if __name__ == "__main__":
    main()
