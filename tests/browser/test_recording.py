"""The laptop records the stories, with Chromium's fake microphone."""

import pytest
from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import action, answer, field, join, opener, words
from tests.support.disk import full_disk
from tests.support.server import wait_until
from tests.support.size import sized
from tests.support.systems import linux_only

# Tells whether any sound is being taken in, and the seconds of each showing of the sign and of each
# piece of sound that the browser gave.
WATCH = """const [tracks, recorders] = [[], []];
    const [{ getUserMedia }, { clone }] = [MediaDevices.prototype, MediaStreamTrack.prototype];
    const { start } = MediaRecorder.prototype;
    MediaDevices.prototype.getUserMedia = async function (wanted) {
        if (sessionStorage.refuses) throw new DOMException("", "NotAllowedError");
        const stream = await getUserMedia.call(this, wanted);
        tracks.push(...stream.getTracks());
        return stream;
    };
    MediaStreamTrack.prototype.clone = function () {
        return tracks[tracks.push(clone.call(this)) - 1];
    };
    MediaRecorder.prototype.start = function () {
        recorders.push(this);
        this.addEventListener("dataavailable", ({ data }) => pieces.push(data.arrayBuffer()
            .then((bytes) => new OfflineAudioContext(1, 1, 16000).decodeAudioData(bytes))
            .then((sound) => sound.duration, () => 0)));
        start.call(this);
    };
    window.captures = () => recorders.some(({ state }) => state !== "inactive")
        || tracks.some(({ enabled, readyState }) => enabled && readyState === "live");
    [window.signs, window.pieces] = [[], []];
    let since = null;
    new MutationObserver(() => {
        if (document.querySelector("[data-recording]")) since ??= performance.now();
        else if (since !== null) [since] = [null, signs.push((performance.now() - since) / 1000)];
    }).observe(document, { subtree: true, childList: true });"""
TOLERANCE = sized(0.5, 2)


class Room:
    """A laptop that has been told to record, in a party whose clock stands still."""

    def __init__(self, devices, server):
        server.rig(clock="stopped")
        self.host = guests.host(server)
        self.board = devices.recorder(prepare=lambda context: context.add_init_script(WATCH))
        self.sign = self.board.locator("[data-recording]")
        action(self.board, "record").click()
        self.host.until(lambda view: view["party"]["recording"])

    def open_a_circle(self, writers):
        self.host.does("open_circle", theme="Mar")
        for guest in writers:
            guest.when_offered("circle_write", phrase="sol")

    def to_the_story(self):
        while self.host.catch_up().circle["phase"] != "story":
            self.host.does("circle_next")

    def listen(self, seconds):
        """Lets a story be recorded for at least so long."""
        expect(self.sign).to_be_visible()
        assert self.board.evaluate("captures()")
        self.board.wait_for_timeout(1000 * seconds)

    def is_silent(self, showing):
        """Whether nothing is captured, by the time that the board shows this."""
        expect(self.board.locator(showing)).to_be_visible()
        expect(self.sign).to_have_count(0)
        return not self.board.evaluate("captures()")

    def end_the_story(self):
        self.host.catch_up().does("circle_next")

    def recorded(self):
        entries = self.host.ask("album", {"start": 0, "count": 9})["page"]["entries"]
        return [entry["name"] for entry in entries if entry["voice"]]


@pytest.fixture
def room(devices, server):
    return Room(devices, server)


def agreeing(server, *names):
    return [each.does("consent", album=True, voice=True) for each in guests.joined(server, *names)]


def length_for(teller):
    """The seconds of their recording, or 0 while there is none."""
    path = teller.ask("told", {})["told"][0]["voice"]
    return photos.seconds_of(photos.get(teller.server, path).content) if path else 0


def test_of_five_tellers_the_two_who_agreed_and_went_on_are_recorded_and_nothing_else_is(
    devices, server, room
):
    (ana,) = agreeing(server, "Ana")
    bo, cai = guests.joined(server, "Bo", "Cai")
    bo.does("consent", album=True, voice=False)
    dan = devices.phone("Dan")
    for about in ("album", "voice"):
        answer(dan, about)
    (eva,) = agreeing(server, "Eva")
    board, dans_sign = room.board, dan.locator("[data-recording]")
    room.open_a_circle([ana, bo, cai, eva])
    field(dan, "phrase").fill("sol")
    assert room.is_silent(".circle.writing")
    action(dan, "circle_write").click()

    assert room.is_silent(".circle .boxes")
    room.to_the_story()
    room.listen(3)
    expect(dans_sign).to_have_count(0)
    room.end_the_story()
    for _ in (bo, cai):
        assert room.is_silent(".holder")
        room.to_the_story()
        assert room.is_silent(".named, .no-vote, .told-alone")
        room.end_the_story()

    room.to_the_story()
    room.listen(1)
    action(dans_sign, "drop_voice").click()
    assert room.is_silent(".told-alone")
    expect(dans_sign).to_have_count(0)
    room.end_the_story()

    room.to_the_story()
    room.listen(3)
    room.host.does("pause", paused=True)
    assert room.is_silent(".paused")
    board.wait_for_timeout(3000)
    room.host.does("pause", paused=False)
    room.listen(3)
    room.end_the_story()
    # The trial that was left open in the lobby does not come back with it.
    assert room.is_silent(".lobby")
    expect(board.locator("meter")).to_have_count(0)

    # On a machine that is overloaded the fake microphone drops sound, so only the full run goes by
    # the clock. Either way, there is one piece for each showing of the sign.
    signs, pieces = board.evaluate("async () => [signs, await Promise.all(pieces)]")
    assert len(signs) == len(pieces)
    anas, _, before_the_pause, after_it = sized(pieces, signs)
    wait_until(lambda: length_for(eva) > before_the_pause + after_it - TOLERANCE)
    assert length_for(eva) < before_the_pause + after_it + TOLERANCE
    assert length_for(ana) == pytest.approx(anas, abs=TOLERANCE)
    assert room.recorded() == ["Ana", "Eva"]


def test_a_reload_a_refusal_and_a_kill_each_cost_at_most_that_story_and_say_so(
    devices, server, room
):
    tellers = agreeing(server, "Ana", "Bo", "Cai", "Dan")
    board, desk = room.board, devices.open(server.info["host"])
    mishaps = desk.locator("[data-mishap]")
    room.open_a_circle(tellers)

    room.to_the_story()
    room.listen(0.5)
    board.reload()
    room.listen(1)
    room.end_the_story()
    said = [words("recorder.partial", name="Ana")]
    expect(mishaps).to_have_text(said)

    wait_until(lambda: room.recorded() == ["Ana"])
    room.to_the_story()
    room.listen(0.5)
    board.evaluate("sessionStorage.refuses = true")
    board.reload()
    expect(board.get_by_role("alert")).to_have_text(words("recorder.trouble.refused"))
    expect(mishaps).to_have_text([words("recorder.unheld"), *said])
    assert room.is_silent(".told-alone")
    room.end_the_story()
    server.rig(skip=30)
    board.evaluate("sessionStorage.clear()")
    action(board, "record").click()
    said.append(words("recorder.missing", name="Bo"))
    expect(mishaps).to_have_text(said)

    room.to_the_story()
    room.listen(1)
    server.kill()
    assert room.is_silent(".offline")
    server.start().rig(clock="stopped")
    for guest in (room.host, *tellers):
        guest.connect()
    room.listen(1)
    room.end_the_story()
    expect(mishaps).to_have_text([*said, words("recorder.partial", name="Cai")])

    room.to_the_story()
    room.listen(1)
    room.end_the_story()
    wait_until(lambda: room.recorded() == ["Ana", "Cai", "Dan"])
    expect(mishaps).to_have_count(3)


@linux_only
def test_a_recording_that_finds_the_disk_full_says_so_and_waits_for_room(server, room):
    room.open_a_circle(agreeing(server, "Ana", "Bo", "Cai"))
    held, notice = [], room.board.locator('[data-notice="not_saved"]')
    room.board.route("**/media", lambda route: held.append(route), times=1)
    room.to_the_story()
    room.listen(1)
    room.end_the_story()
    wait_until(lambda: room.is_silent(".holder") and held)
    with full_disk(server):
        held[0].continue_()
        expect(notice).to_be_visible()
        assert room.recorded() == []
    expect(notice).to_have_count(0)
    wait_until(lambda: room.recorded() == ["Ana"])


def test_the_link_to_the_sofa_opens_a_new_tab_so_that_the_board_keeps_the_microphone(room):
    room.board.locator("[data-trial-done]").click()
    with room.board.context.expect_page() as opened:
        room.board.locator("[data-sofa]").click()
    expect(field(opened.value, "name")).to_have_count(2)
    assert room.host.catch_up().view["party"]["recording"]


def test_on_a_shared_phone_each_answers_behind_their_own_cover(devices, server):
    server.rig(clock="stopped")
    phone, host = devices.phone("Ana"), guests.host(server)
    opener(phone, "join").click()
    join(phone, "Bo")
    guests.joined(server, "Cai")
    question = phone.locator("[data-consent]")
    host.ask("record", {"recording": True})
    host.does("open_circle", theme="Mar")
    for about in ("album", "voice"):
        answer(phone, about)
    field(phone, "phrase").fill("olmo")
    action(phone, "circle_write").click()
    expect(phone.locator("[data-take]")).to_be_visible()
    expect(question).to_have_count(0)
    phone.locator("[data-take]").click()
    expect(action(question, "consent")).to_have_count(2)
    expect(question.locator('[aria-pressed="true"]')).to_have_count(0)
    field(phone, "phrase").fill("zarza")
    action(phone, "circle_write").click()

    host.until(lambda view: len(view["circle"]["done"]) == 2)
    for teller, text, signs in (("p1", "zarza", 0), ("p2", "olmo", 1)):
        while (host.circle["author"], host.circle["phase"]) != (teller, "story"):
            host.does("circle_next")
        expect(phone.locator(".told blockquote")).to_have_text(text)
        expect(question).to_have_count(0)
        expect(phone.locator("[data-recording]")).to_have_count(signs)
    action(phone, "drop_voice").click()
    host.until(lambda view: view["party"]["take"] is None)
    entries = host.ask("album", {"start": 0, "count": 9})["page"]["entries"]
    assert [entry["name"] for entry in entries] == ["Bo"]


def test_the_host_says_beside_start_that_a_guest_of_honour_with_no_phone_may_be_recorded(
    server, room
):
    room.board.locator("[data-trial-done]").click()
    guests.joined(server, "Ana", "Bo", "Cai")
    room.host.does("plan_evening", occasion="celebration", minutes=45, honoree_name="Rosa")
    field(room.board, "honoree").select_option(label=words("plan.honoree.agrees"))
    action(room.board, "start_evening").click()
    assert room.host.until(lambda view: view["evening"]).view["evening"]["honoree_kept"]
