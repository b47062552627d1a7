"""Voice notes, from the picker to the one board that plays them."""

import pytest
from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import TV, a_file, field, opener, plan_of, unfolded
from tests.support.server import wait_until

# The board's player is in no document, so the page is made to hand it over.
NOTES_ITS_PLAYER = """const Plain = Audio;
    window.Audio = function () { return (window.player ??= new Plain()); };"""
# Two seconds of a note as WebM, with a moving picture or without, and with its sound or without.
RECORDS = """async ([sound, picture]) => {
    const [context, canvas] = [new AudioContext(), document.createElement("canvas")];
    const [note, out] = [context.createOscillator(), context.createMediaStreamDestination()];
    note.connect(out);
    note.start();
    const painting = setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 50);
    const tracks = [sound && out.stream, picture && canvas.captureStream()].filter(Boolean);
    const recorder = new MediaRecorder(new MediaStream(tracks.flatMap((each) => each.getTracks())));
    recorder.start();
    await new Promise((done) => (recorder.onstart = () => setTimeout(done, 1000)));
    recorder.stop();
    const { data } = await new Promise((done) => (recorder.ondataavailable = done));
    clearInterval(painting);
    return [...new Uint8Array(await data.arrayBuffer())];
}"""


def editing_a_sent_in_phrase(devices, server):
    sent_in = [{"name": "Luz", "phrase": "sol", "note": "Hola"}]
    guests.host(server).does("plan_evening", occasion="two", sent_in=sent_in)
    return plan_of(devices.open(server.info["host"], TV), "sent_in")


def length_of_the_note(desk):
    return wait_until(lambda: desk.evaluate("document.querySelector('audio')?.duration || 0"))


def test_whatever_the_browser_can_decode_is_stored_as_an_mp3(devices, server):
    desk = editing_a_sent_in_phrase(devices, server)
    webm = bytes(desk.evaluate(RECORDS, [True, False]))
    for content in (photos.wav(width=1, rate=8000), webm, photos.MP3):
        field(desk, "voice").set_input_files(a_file(content, "nota"))
        assert length_of_the_note(desk) > 0.1
        assert desk.locator("audio").get_attribute("src").endswith(".mp3")
        desk.locator("[data-take-off]").click()


def test_what_it_cannot_is_refused_as_it_is_picked_and_a_video_gives_only_its_sound(
    devices, server
):
    desk = editing_a_sent_in_phrase(devices, server)
    silent, with_sound = (bytes(desk.evaluate(RECORDS, [each, True])) for each in (False, True))
    for content, advice in ((photos.AMR, "MP3"), (silent, "video"), (photos.OGG, "MP3")):
        field(desk, "voice").set_input_files(a_file(content, "nota"))
        expect(desk.get_by_role("alert")).to_contain_text(advice)
    field(desk, "voice").set_input_files(a_file(with_sound, "VID_0001.webm"))
    expect(desk.locator(".attachment").last).to_contain_text("sonido")
    assert length_of_the_note(desk) > 0.1


@pytest.fixture
def host(server):
    """With two guests in, and a plan whose sent-in phrase has a long voice note."""
    server.rig(clock="stopped")
    guests.joined(server, "Ana", "Bo")
    host = guests.host(server)
    sent = {"name": "Luz", "phrase": "sol", "voice": photos.uploaded(host, photos.wav(120))}
    return host.does("plan_evening", occasion="two", sent_in=[sent])


def a_board(devices):
    return devices.board(prepare=lambda context: context.add_init_script(NOTES_ITS_PLAYER))


def to_the_voice_note(host):
    host.does("start_evening").does("next_act", act=0).does("next_step", act=1, step="card")


def place_of(board, playing):
    wait_until(lambda: board.evaluate("!player.paused") == playing)
    return board.evaluate("player.currentTime")


def test_the_host_is_told_until_a_board_has_been_clicked(devices, host):
    board, desk = a_board(devices), devices.open(host.server.info["host"], TV)
    opener(desk, "plan_evening").click()
    expect(desk.locator('[data-speaker="none"]')).to_be_visible()
    desk.keyboard.press("Escape")
    to_the_voice_note(host)
    expect(unfolded(desk).locator('[data-speaker="none"]')).to_be_visible()
    board.get_by_role("button", name="Escuchar a Luz").click()
    expect(desk.locator('[data-speaker="playing"]')).to_be_visible()
    board.locator("[data-voice]").click()
    expect(desk.locator('[data-speaker="idle"]')).to_be_visible()


def test_only_the_board_that_was_clicked_last_plays(devices, host):
    first, second = a_board(devices), a_board(devices)
    for board in (second, first):
        board.locator("main").click()
    to_the_voice_note(host)
    place_of(first, playing=True)
    assert place_of(second, playing=False) == 0
    second.locator(".story").click()
    place_of(second, playing=True)
    place_of(first, playing=False)
    second.close()
    place_of(first, playing=True)


def test_it_is_silent_when_muted_paused_or_blanked_and_goes_on_from_where_it_was(devices, host):
    board = a_board(devices)
    board.locator("main").click()
    to_the_voice_note(host)
    wait_until(lambda: place_of(board, playing=True) > 0.2)
    for switch in (
        lambda _: board.locator("[data-sound]").dispatch_event("click"),
        lambda on: host.does("pause", paused=on),
        lambda on: host.does("blank", blank=on),
    ):
        switch(True)
        held = place_of(board, playing=False)
        switch(False)
        assert place_of(board, playing=True) >= held > 0.2
