import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest
import requests
import zxingcpp
from PIL import Image

from party import __version__
from party.cli.tools import write_album
from tests.support.albums import save, with_an_album
from tests.support.guests import Guest, watcher
from tests.support.server import PATIENCE, ROOT, Server, failure_of, salome
from tests.support.systems import posix_only


def welcome(tmp_path, encoding):
    command = salome(tmp_path, "--port", "0", "--no-browser")
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as process:
        lines = []
        for line in process.stdout:
            lines.append(line.decode().rstrip("\n"))
            if "Ctrl+C" in lines[-1]:
                process.terminate()
    return lines


def scan_terminal(lines):
    light = {"█": (1, 1), "▀": (1, 0), "▄": (0, 1), " ": (0, 0)}
    rows = [line for line in lines if line[:1] == "█"]
    pixels = [255 * light[cell][half] for row in rows for half in (0, 1) for cell in row]
    picture = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), bytes(pixels))
    return zxingcpp.read_barcode(picture.resize((8 * picture.width, 8 * picture.height), 0)).text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_terminal_shows_a_qr_code_and_three_links_in_utf8_whatever_the_locale(
    tmp_path, encoding
):
    lines = welcome(tmp_path, encoding)
    links = [line.split()[-1] for line in lines if "http://" in line]
    assert len(links) == 3
    assert scan_terminal(lines) == links[0]


def test_the_json_line_holds_the_links_and_only_the_hosts_holds_the_key(tmp_path):
    with Server(tmp_path, "--address", "fiesta.test", "--lang", "en") as server:
        assert server.info.keys() == {"port", "code", "host_key", "join", "board", "host"}
        assert server.info["join"] == f"http://fiesta.test:{server.port}/{server.code}"
        holding = [key for key, value in server.info.items() if server.host_key in str(value)]
        assert holding == ["host_key", "host"]
        assert watcher(server).view["party"]["language"] == "en"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@posix_only
def test_ctrl_c_and_sigterm_end_it_quietly_with_clients_connected(server, stop):
    Guest(server).does("join", name="Ana")
    poll = "/socket.io/?EIO=4&transport=polling"
    sid = requests.get(server.url + poll).text.split('"')[3]
    with socket.create_connection(("127.0.0.1", server.port)) as waiting:
        waiting.sendall(f"GET {poll}&sid={sid} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
    assert (server.process.stdout.read(), server.errors) == (b"", "")


@posix_only
def test_a_command_that_is_on_its_way_at_the_end_does_not_reach_the_closed_party(rigged):
    ana = Guest(rigged).does("join", name="Ana")
    # By the sixth tick it has looked around, which starts eventlet's threads.
    for _ in range(6):
        rigged.rig(skip=0)
    ana.catch_up()
    # Held for longer than a tick, it wakes to the command and to its end at once.
    rigged.process.send_signal(signal.SIGSTOP)
    ana.post(json.dumps(["command", ana.command("ready", ready=True)]))
    rigged.process.terminate()
    time.sleep(0.3)
    rigged.process.send_signal(signal.SIGCONT)
    assert (rigged.process.wait(PATIENCE), rigged.errors) == (0, "")
    assert not (rigged.data / "new.sqlite3").exists()


def test_a_port_that_was_asked_for_and_is_taken_is_one_clear_line(server, tmp_path):
    line = failure_of(salome(tmp_path / "other", "--port", str(server.port), "--lang", "en"))
    assert f"port {server.port} is taken" in line


@pytest.mark.parametrize("options", [["--port", "99999"], ["--lang", "fr"], ["--address", "a/b"]])
def test_a_bad_option_is_one_clear_line(tmp_path, options):
    assert options[0] in failure_of(salome(tmp_path, *options))


@posix_only
def test_it_opens_the_board_with_the_key_even_with_no_terminal(tmp_path):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    browser = tmp_path / "browser"
    browser.write_text(
        f"#!{sys.executable}\nimport sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    )
    browser.chmod(0o700)
    command = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *salome(tmp_path, "--port", "0")]
    with subprocess.Popen(
        command, cwd=ROOT, env={**os.environ, "BROWSER": str(browser)}
    ) as process:
        try:
            board, key = opened.read_text().split("#")
            assert board.startswith("http://127.0.0.1:")
            assert 'class="board"' in requests.get(board).text
            assert len(key) >= 22
        finally:
            process.terminate()


def test_an_address_that_cannot_be_listened_on_is_one_clear_line(tmp_path):
    assert "cannot listen" in failure_of(salome(tmp_path, "--bind", "é..x", "--lang", "en"))


def test_the_terminals_qr_code_has_a_margin_of_four(tmp_path):
    rows = [line for line in welcome(tmp_path, "utf-8") if line.startswith("█")]
    assert [set(row) for row in rows[:2]] == [{"█"}] * 2
    assert rows[2].startswith("████ ")


def test_the_version_is_printed_with_no_library_so_that_a_missing_one_can_be_told_too():
    printed = subprocess.check_output([sys.executable, "-S", "-m", "party", "--version"], cwd=ROOT)
    assert printed.decode().split() == [__version__]


def test_an_album_that_is_interrupted_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    save(with_an_album(2), tmp_path / "data", time.time())
    (earlier := tmp_path / "album.pdf").write_bytes(b"the earlier book")
    monkeypatch.setattr("party.paper.book.write_book", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_album(earlier, tmp_path / "data", "es", "a4")
    assert earlier.read_bytes() == b"the earlier book"
