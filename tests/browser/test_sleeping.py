"""Guests put their phones down, and the evening waits for them."""

from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import PHONE, action, field, guess, join, opener, write

NAMES = ("Ana", "Bo", "Cai", "Dan")


class Party:
    """Party time passes only when the test says so, and the host only presses Start."""

    def __init__(self, devices, server):
        server.rig(clock="stopped")
        self.devices, self.server = devices, server
        self.board = devices.laptop()
        self.phones = {f"p{n}": devices.phone(name) for n, name in enumerate(NAMES, start=1)}
        self.room = guests.watcher(server)

    def until(self, condition):
        return self.room.until(condition).view

    def put_down(self, *players):
        """Returns once the server has seen them go, which takes a minute of the laptop's time."""
        for player in players:
            self.phones[player].goto("about:blank")
        while not set(players) <= set(self.room.catch_up().view["lobby"]["gone"]):
            self.server.rig(skip=15)

    def pick_up(self, *players):
        for player in players:
            self.phones[player].goto(self.server.info["join"])
            expect(self.phones[player].locator(".own-face")).to_be_visible()

    def after_the_card(self, kind):
        def shows_it(view):
            now = view["evening"]
            return now and (now["acts"][now["act"]], now["step"]) == (kind, "card")

        self.until(shows_it)
        self.server.rig(skip=15)

    def at(self, sides):
        return [self.phones[side["players"][0]] for side in sides]


def keep_and_finish(phones):
    for phone in phones:
        action(phone, "keep").click()
    for phone in phones:
        action(phone, "finish").click()


def test_a_party_reaches_its_album_with_every_phone_closed_in_a_round_and_through_a_story(
    devices, server
):
    party = Party(devices, server)
    board, phones = party.board, party.phones
    opener(board, "start_evening").click()
    board.get_by_role("button", name="20 min").click()
    action(board, "start_evening").click()

    party.after_the_card("circle")
    for phone in phones.values():
        field(phone, "phrase").fill("mar")
        action(phone, "circle_write").click()
    party.until(lambda view: view["circle"] and view["circle"]["phase"] == "solving")
    for phone in phones.values():
        field(phone, "text").fill("mar")
        action(phone, "circle_guess").click()
    for phone in phones.values():
        action(phone, "circle_vote").first.click()
    party.until(lambda view: view["circle"]["phase"] == "story")
    party.put_down(*phones)
    server.rig(skip=500)
    expect(board.locator(".told-alone")).to_contain_text("La historia de Ana")
    party.pick_up("p1")
    phones["p1"].get_by_role("button", name="Ya la conté").click()
    party.until(lambda view: not view["circle"])
    party.put_down("p1")

    expect(board.locator(".call .dozing")).to_have_count(4)
    party.pick_up(*phones)
    for phone in phones.values():
        write(phone, "sol")
    tables = party.until(lambda view: view["evening"]["step"] == "playing")["tables"]
    party.put_down(*phones)
    server.rig(skip=120)
    expect(board.locator(".call .dozing")).to_have_text(list(NAMES))
    party.pick_up("p1")
    expect(board.locator(".call .back")).to_have_text(["Ana"])
    expect(phones["p1"].locator(".held")).to_contain_text("Llamando a")
    expect(action(phones["p1"], "go_on")).to_have_count(0)
    party.pick_up("p2", "p3", "p4")
    expect(board.locator(".tables")).to_be_visible()
    for table in tables:
        guess(party.at(table["sides"])[0], "sol")
        keep_and_finish(party.at(table["sides"]))

    party.after_the_card("final")
    scores = party.room.catch_up().view["evening"]["scores"]
    sides = party.until(lambda view: view["duel"])["duel"]["sides"]
    points = {row["player"]: row["points"] for row in scores}
    assert [points[side["players"][0]] for side in sides] == [row["points"] for row in scores[:2]]
    for phone in party.at(sides):
        write(phone, "luna")
    guess(party.at(sides)[0], "luna")
    keep_and_finish(party.at(sides))

    party.after_the_card("awards")
    for seconds in (30, 120):
        server.rig(skip=seconds)
    expect(board.locator(".everyone li")).to_have_text(list(NAMES))
    expect(phones["p1"].locator(".entry")).to_have_count(6)
    expect(phones["p1"].locator(".awards")).to_contain_text("Gana la final")


def test_the_desk_goes_on_without_a_sleeper_who_then_joins_in(devices, server):
    party, desk = Party(devices, server), devices.open(server.info["host"], PHONE)
    party.put_down("p4")
    guests.host(server).does("start_evening", occasion="team", minutes=45)
    party.after_the_card("tables")
    expect(desk.locator(".now h2")).to_have_text("Llamando a Dan")
    expect(party.phones["p1"].locator(".held")).to_contain_text("Su teléfono no responde")
    expect(action(party.phones["p1"], "go_on")).to_have_count(0)
    action(desk, "go_on").click()
    expect(party.phones["p1"].locator(".team").first).to_contain_text("Juegas con")
    party.pick_up("p4")
    expect(field(party.phones["p4"], "phrase")).to_be_visible()


def test_the_clock_seals_nothing_and_what_was_typed_is_there_in_the_next_round(devices, server):
    party = Party(devices, server)
    ana, bo = party.phones["p1"], party.phones["p2"]
    guests.host(server).does("start_evening", occasion="team", minutes=45)
    party.after_the_card("tables")
    field(ana, "phrase").fill("ganamos 3-0 jaja 😂")
    field(bo, "phrase").fill("La mitad de una")
    # So that a page which sealed at the last moment would have its chance.
    server.rig(skip=139)
    bo.reload()
    expect(bo.locator(".countdown b")).to_have_text("0:00")
    server.rig(skip=1)
    expect(bo.get_by_role("alert")).to_contain_text("un poco más")
    server.rig(skip=30)
    party.after_the_card("tables")
    expect(ana.locator(".progress-line")).to_contain_text("ronda 2")
    expect(action(ana, "write")).to_be_visible()
    expect(field(ana, "phrase")).to_have_value("ganamos 3-0 jaja 😂")
    expect(field(bo, "phrase")).to_have_value("La mitad de una")


def test_two_who_share_a_phone_get_time_for_each_of_them(devices, server):
    server.rig(clock="stopped")
    phone, host = devices.phone("Ana"), guests.host(server)
    opener(phone, "join").click()
    join(phone, "Bo")
    guests.joined(server, "Cai")
    host.does("start_evening", occasion="celebration", minutes=45, honoree_name="Rosa")
    for seconds in (15, 140):
        server.rig(skip=seconds)
    assert host.catch_up().ask("time_left", {"of": "evening"})["seconds"] == 170
