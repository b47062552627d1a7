"""What is one person's, or one party's, never lands on another."""

import json
import subprocess

import requests
import websocket

from tests.support import guests
from tests.support.albums import link_to_the_album, text_of
from tests.support.server import PATIENCE, ROOT, SALOME


def test_the_album_link_of_a_phone_whose_seat_was_claimed_stops_working(server):
    (ana,), host = guests.joined(server, "Ana"), guests.host(server)
    link = server.url + link_to_the_album(ana)
    assert requests.get(link).ok
    guests.Guest(server).does("claim", player=ana.id)
    host.does("approve", claim=1)
    assert requests.get(link).status_code == 403


def test_a_late_command_for_one_party_does_nothing_in_another(server):
    first, second = guests.host(server), guests.host(server)
    guests.joined(server, "Ana")
    first.does("new_party", party=first.view["desk"]["party"])
    guests.Guest(server, code=first.view["door"]["code"]).does("join", name="Bo")
    seen = second.catch_up().view["party"]["id"]
    first.does("reopen", party=first.view["desk"]["parties"][0]["id"])
    assert second.tries("remove", player="p1", party_id=seen)["error"] == "stale"
    assert second.does("edit_plan", title="Los 70", party_id=seen).view["party"]["players"]


def test_phrases_that_were_ticked_are_in_the_album_of_a_party_that_ended_in_a_circle(
    server, tmp_path
):
    def written_by_the_command():
        out = tmp_path / "album.pdf"
        command = [*SALOME, "album", "--data", server.data, "--out", out]
        subprocess.run(command, cwd=ROOT, check=True)
        return text_of(out.read_bytes())

    (ana, bo, _), host = guests.joined(server, "Ana", "Bo", "Cai"), guests.host(server)
    host.does("open_circle", theme="Mar")
    ana.when_offered("circle_write", phrase="Aquel faro", keep=True)
    bo.when_offered("circle_write", phrase="Un secreto")
    assert "faro" not in written_by_the_command()
    server.kill()
    assert "faro" in written_by_the_command()
    host = guests.host(server.start("--new"))
    link = f"{link_to_the_album(host)}?party={host.view['desk']['parties'][0]['id']}"
    text = text_of(requests.get(server.url + link).content)
    assert ("faro" in text, "secreto" in text) == (True, False)


def test_a_websocket_that_connects_and_says_nothing_does_not_starve_polling(server):
    path = f"127.0.0.1:{server.port}/socket.io/?EIO=4&transport="
    sid = json.loads(requests.get(f"http://{path}polling").text[1:])["sid"]
    silent = websocket.create_connection(f"ws://{path}websocket&sid={sid}")
    polling = f"http://{path}polling&sid={sid}"
    requests.post(polling, "40" + json.dumps({"code": server.code}))
    assert '"view"' in requests.get(polling, timeout=PATIENCE).text
    silent.close()
