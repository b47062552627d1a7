"""People type on one screen, and leave, rename, replace each other, reload and pass it on."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import action, confirm, field, join, opener, unfolded
from tests.support.random_commands import marked
from tests.support.size import sized

ON_SCREEN = """() => document.body.textContent
    + [...document.querySelectorAll("input, textarea")].map((each) => each.value)"""


class SharedScreen:
    """Two seats on one page, in a circle that is being written. Each has a phrase to annotate."""

    def __init__(self, devices, server, dice):
        server.rig(clock="stopped")
        self.dice, self.done = dice, Counter()
        self.page, self.host = devices.phone("Ana"), guests.host(server)
        opener(self.page, "join").click()
        join(self.page, "Bo")
        guests.joined(server, "Cai", "Dan")
        # By player: the name, and the latest text of each field.
        self.names, self.typed = {"p1": "Ana", "p2": "Bo"}, {"p1": {}, "p2": {}}
        self.here, self.holder = ["p1", "p2"], "p2"
        self.host.does("set_pace", pace="untimed").does("open_circle", theme="Mar")
        for _ in self.here:
            field(self.page, "phrase").fill("sol")
            action(self.page, "circle_write").click()
            expect(action(self.page, "circle_write")).to_have_count(0)
            self.take("p1")
        self.host.catch_up().does("close_circle").does("open_circle", theme="Río")
        for token in self.page.evaluate(f"localStorage['salome:seat:{server.code}']").split():
            twin = guests.Guest(server, token)
            twin.does("keep", told=f"c1-{twin.id}", kept=True).close()

    def take(self, player):
        """Lifts the cover, if one is up."""
        self.page.locator("[data-take], .calling").first.wait_for()
        if self.page.locator("[data-take]").count():
            self.page.get_by_role("button", name=f"Soy {self.names[player]}").click()
        self.holder = player

    def menu(self):
        self.page.locator("[data-menu]").dispatch_event("click")
        return self.page.get_by_role("dialog").last

    def close(self):
        while self.page.locator(".dialog").count():
            self.page.locator(".dialog-head button").last.dispatch_event("click")

    def reload(self):
        self.page.reload()
        expect(self.page.locator(".calling, [data-take]").first).to_be_visible()
        self.take(self.holder)

    def pass_on(self):
        (other,) = set(self.here) - {self.holder}
        dialog = self.page.get_by_role("dialog")
        (dialog if dialog.count() else self.menu()).get_by_text("Pasar a").click()
        self.page.locator("[data-take]").wait_for()
        self.take(other)

    def rename(self):
        self.names[self.holder] = marked(self.dice).title()
        self.host.does("rename", player=self.holder, name=self.names[self.holder])
        expect(self.page.locator(".calling").first).to_contain_text(self.names[self.holder])

    def replace(self):
        """The holder leaves. A newcomer takes their place, or someone who had left it."""
        self.close()
        self.menu()
        confirm(self.page, "quit")
        self.here.remove(self.holder)
        expect(field(self.page, "name")).to_have_value("")
        leavers = self.page.get_by_role("button", name="Volver como")
        name = marked(self.dice).title()
        if self.dice.random() < 0.6:
            name = self.dice.choice(leavers.all_text_contents()).removeprefix("Volver como ")
        join(self.page, name)
        players = self.host.until(lambda view: name in str(view["party"]["players"])).view["party"]
        self.holder = next(each["id"] for each in players["players"] if each["name"] == name)
        self.done["came back"] += self.holder in self.names
        self.names[self.holder] = name
        self.here.append(self.holder)
        self.typed.setdefault(self.holder, {})

    def type_in(self, name):
        """Finds what was last typed there, and no other person's text. Then types more."""
        self.close()
        if name == "note":
            self.menu().locator('[data-opens="keep"]').click()
            self.page.locator("[data-take]").first.wait_for()
            self.take(self.holder)
        own = self.typed[self.holder]
        expect(field(self.page, name)).to_have_value(own.get(name, ""))
        others = (texts for player, texts in self.typed.items() if player != self.holder)
        # A line that has been saved is in the album, for everyone to read.
        secrets = [texts["phrase"] for texts in others if "phrase" in texts]
        assert not [each for each in secrets if each in self.page.evaluate(ON_SCREEN)]
        own[name] = marked(self.dice)
        field(self.page, name).fill(own[name])


@pytest.mark.parametrize("seed", range(sized(1, 12)))
def test_no_text_is_lost_or_reaches_another_seat(devices, server, seed):
    dice = Random(seed)
    screen = SharedScreen(devices, server, dice)
    interruptions = [screen.close, screen.reload, screen.pass_on, screen.rename, screen.replace] * 4
    dice.shuffle(interruptions)
    for interrupt in interruptions:
        has_a_phrase = screen.holder in ("p1", "p2")
        screen.type_in(dice.choice(["phrase", "note"]) if has_a_phrase else "phrase")
        interrupt()
    screen.close()
    notes = {f"c1-{who}": texts["note"] for who, texts in screen.typed.items() if "note" in texts}

    def album(_):
        entries = screen.host.ask("album", {"start": 0, "count": 9})["page"]["entries"]
        return notes == {each["id"]: each["note"] for each in entries if each["note"]}

    screen.host.until(album)
    assert notes
    assert screen.done["came back"]


@pytest.mark.parametrize(
    ("opens", "name"),
    [("annotate", "account"), ("rename", "name"), ("open_circle", "theme"), (None, "themes")],
)
def test_what_the_host_was_typing_outlives_a_closed_dialog_and_a_reload(
    devices, server, opens, name
):
    ana, bo = guests.play_a_duel(server)
    ana.does("keep", told="d1-p1", kept=True).does("finish")
    bo.does("finish")
    guests.joined(server, "Cai")
    desk = devices.desk()

    def opened():
        if opens:
            opener(desk, opens).first.click()
        return field(desk.locator(".dialog") if opens else desk, name)

    opened().fill("A medio escribir")
    desk.keyboard.press("Escape")
    expect(opened()).to_have_value("A medio escribir")
    desk.reload()
    unfolded(desk)
    expect(opened()).to_have_value("A medio escribir")


def test_a_photo_that_arrives_after_its_account_was_saved_erases_nothing(devices, server):
    ana, _ = guests.play_a_duel(server)
    ana.does("keep", told="d1-p1", kept=True)
    desk, held = devices.desk(), []
    desk.route("**/media?photo", lambda route: held.append(route))
    opener(desk, "annotate").click()
    with desk.expect_request("**/media?photo"):
        photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photos.small()}
        field(desk, "photo").set_input_files(photo)
    field(desk, "account").fill("[3/2, 18:07] Luz: Lo contó *riendo*.\n\nY cantó.")
    desk.locator("[data-suggestion]").click()
    action(desk, "annotate").click()
    desk.keyboard.press("Escape")
    expect(desk.locator(".dialog")).to_have_count(0)
    held[0].continue_()
    opener(desk, "annotate").click()
    expect(desk.locator(".entry .photo")).to_be_visible()
    expect(field(desk, "account")).to_have_value("Lo contó riendo.\n\nY cantó.")
