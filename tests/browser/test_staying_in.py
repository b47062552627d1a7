import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    action,
    agree,
    boxes,
    field,
    join,
    opener,
    tap_to_the_story,
    write,
)
from tests.support.guests import PHRASES, watcher

OFFLINE = ".offline"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new Error("blocked"); }});"""


def test_one_seat_outlives_a_drop_a_reload_a_second_tab_lost_storage_and_a_restart(devices, server):
    board, desk, (ana, inigo) = devices.board(), devices.desk(), devices.duel()
    server.rig(tiles=list("AOUE"))

    def draws(page, opened):
        action(page, "draw").click()
        expect(board.locator(".place .open")).to_have_count(opened)

    ana.context.set_offline(True)
    expect(ana.locator(OFFLINE)).to_contain_text("Sin conexión")
    expect(action(ana, "draw")).to_be_disabled()
    ana.context.set_offline(False)
    draws(ana, 3)

    opener(ana, "guess").click()
    field(ana, "text").fill("qué a")
    ana.reload()
    expect(field(ana, "text")).to_have_value("qué a")
    field(ana, "text").fill("")
    ana.reload()

    tab = devices.tab(ana.context, server.info["join"])
    draws(tab, 5)
    expect(ana.locator(".solving .open")).to_have_count(5)

    tab.evaluate("localStorage.clear()")
    tab.reload()
    field(tab, "name").fill("Ana")
    action(tab, "join").click()
    expect(tab.get_by_role("alert")).to_contain_text("pide tu lugar")
    opener(tab, "claim").click()
    action(tab, "claim").filter(has_text="Ana").click()
    expect(desk.locator(".notice")).to_contain_text(tab.locator(".claim-number").inner_text())
    action(desk, "approve").click()
    expect(ana.get_by_role("alert")).to_contain_text("Ya no tienes lugar")
    desk.close()
    draws(tab, 6)

    server.kill()
    for page in (tab, inigo, board):
        expect(page.locator(OFFLINE)).to_be_visible()
    server.start().rig(tiles=["E"])
    draws(tab, 7)
    expect(inigo.locator(".fold .open")).to_have_count(7)
    assert boxes(tab.locator(".solving .boxes")) == "¿_UÉ A_O _Á_ _A_O?"


def test_a_whole_duel_is_played_by_polling_where_websockets_fail(devices, server):
    def no_websockets(context):
        context.route_web_socket("**", lambda socket: socket.close())

    phones = devices.duel(("sol", "mar"), prepare=no_websockets)
    server.rig(tiles=["K", "S", "X", "RECEIVE", "VOWEL", "M", "R"])
    tap_to_the_story(phones)
    expect(phones[0].locator("main")).to_contain_text("mar")


@pytest.mark.parametrize("lost", ["command", "answer"])
def test_a_tap_made_during_a_drop_happens_once(devices, server, lost):
    sockets, cuts = [], [lost]

    def cut_once(page_side):
        server_side = page_side.connect_to_server()

        def carry(message):
            cutting = '"draw"' in message and cuts and cuts.pop()
            if cutting != "command":
                server_side.send(message)
            if cutting:
                server_side.on_message(lambda _: None)
                sockets.remove(page_side)
                page_side.close()
            elif message == "5":
                sockets.append(page_side)

        page_side.on_message(carry)

    ana, _ = devices.duel(prepare=lambda context: context.route_web_socket("**", cut_once))
    while len(sockets) < 2:
        ana.wait_for_timeout(20)
    server.rig(tiles=["A", "O"])
    action(ana, "draw").click()
    expect(action(ana, "draw")).to_contain_text("30")
    expect(action(ana, "draw")).to_be_enabled()
    assert (cuts, watcher(server).duel["step"]) == ([], 1)
    expect(ana.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "wake",
    ["document.dispatchEvent(new Event('visibilitychange'))", "dispatchEvent(new Event('online'))"],
)
def test_a_phone_that_wakes_replaces_a_dead_socket_without_waiting_to_find_out(
    devices, server, wake
):
    ana, inigo = devices.duel()
    with inigo.expect_request(
        lambda request: "socket.io" in request.url and "sid=" not in request.url
    ):
        closed_at_once = inigo.evaluate(
            f"""() => {{
                let opened = 0;
                const open = XMLHttpRequest.prototype.open;
                XMLHttpRequest.prototype.open = function (method, url) {{
                    opened += !url.includes("sid=");
                    return open.apply(this, arguments);
                }};
                {wake};
                return opened;
            }}"""
        )
    assert closed_at_once == 1
    server.rig(tiles=["K"])
    action(ana, "draw").click()
    expect(action(inigo, "draw")).to_be_enabled()


def test_half_typed_text_outlives_a_reload(devices):
    ana, inigo = devices.phone("Ana"), devices.phone("Íñigo")
    agree(ana, inigo)
    field(ana, "phrase").fill("Mi abue")
    ana.reload()
    expect(field(ana, "phrase")).to_have_value("Mi abue")


@pytest.mark.parametrize("storage", ["blocked", "rubbish", "last month's"])
def test_bad_storage_gives_the_join_screen_and_a_game_that_works(devices, server, storage):
    junk = "a-token-of-last-month-0123" if storage == "last month's" else '{"x": [1'
    fill = f"""if (!localStorage.length)
        for (const key of ["seat:{server.code}", "language", "host"])
        localStorage.setItem("salome:" + key, {junk!r});"""
    script = BLOCK_STORAGE if storage == "blocked" else fill
    ana = devices.open(server.info["join"], prepare=lambda context: context.add_init_script(script))
    join(ana, "Ana")
    inigo = devices.phone("Íñigo")
    agree(ana, inigo)
    ana.reload()
    write(ana, PHRASES[0])
    write(inigo, PHRASES[1])
    expect(action(ana, "draw")).to_be_enabled()


def test_a_phone_in_a_duel_keeps_its_screen_on_with_a_video_that_has_no_sound_track(devices):
    ana, _ = devices.duel()
    video = ana.locator("video").element_handle()
    ana.wait_for_function("(video) => !video.paused && video.videoWidth > 0", arg=video)
    assert video.evaluate("(video) => video.muted && !video.srcObject.getAudioTracks().length")
