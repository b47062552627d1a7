"""Words and stories are not lost to someone else's move, and no screen says what is not so."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.albums import text_of
from tests.support.browser import PHONE, action, answer, field, opener, with_a_clock, write


def against_a_guest(devices, server, **options):
    """Ana, on a phone, has the first turn against Bo."""
    ana, (bo,) = devices.phone("Ana", **options), guests.joined(server, "Bo")
    host = guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1"], ["p2"]])
    write(ana, "sol")
    bo.catch_up().does("write", phrase="la mar salada")
    return ana, bo, host


def open_the_menu(phone, command):
    phone.locator("[data-menu]").click()
    phone.get_by_role("dialog").locator(f'[data-opens="{command}"]').click()


def test_someone_who_goes_on_typing_when_the_rival_wins_ends_no_story(devices, server):
    ana, bo, _ = against_a_guest(devices, server)
    server.rig(tiles=["K"])
    action(ana, "draw").click()
    opener(ana, "pencil").click()
    ana.keyboard.type("la ")
    bo.catch_up().does("guess", text="sol")
    for _ in range(3):
        expect(action(ana, "next_story").first).to_be_enabled()
        ana.keyboard.type("mar salada \n")
    # Her next tap reaches the server after anything that the keys could have sent.
    action(ana, "keep").click()
    expect(action(ana, "keep")).to_have_attribute("aria-pressed", "true")
    assert (bo.catch_up().duel["teller"], bo.duel["finished"]) == (0, [])


def test_lines_are_kept_and_keep_the_keyboard_when_the_circle_moves_on(devices, server):
    server.rig(clock="stopped")
    ana, others = devices.phone("Ana"), guests.joined(server, "Bo", "Cai")
    host = guests.host(server).does("open_circle", theme="Mar")
    answer(ana, "album")
    field(ana, "phrase").fill("sol")
    action(ana, "circle_write").click()
    field(ana, "note").fill("Fue en")
    for guest in others:
        guest.when_offered("circle_write", phrase="mar")
    expect(field(ana, "text")).to_be_visible()
    while (host.catch_up().circle["author"], host.circle["phase"]) != ("p2", "story"):
        host.does("circle_next")
    opener(ana, "attach_note").click()
    expect(field(ana, "note")).to_have_value("Fue en")
    field(ana, "note").press("End")
    host.does("circle_next")
    expect(field(ana, "text")).to_be_attached()
    ana.keyboard.type(" agosto")
    expect(field(ana, "note")).to_have_value("Fue en agosto")


def test_a_teammates_seal_leaves_the_field_to_whoever_is_typing(devices, server):
    ana, (bo, _) = devices.phone("Ana"), guests.joined(server, "Bo", "Cai")
    guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1", "p2"], ["p3"]])
    field(ana, "phrase").press_sequentially("La m")
    bo.catch_up().does("write", phrase="La del equipo")
    expect(ana.get_by_role("alert")).to_contain_text("Bo ya selló")
    ana.keyboard.type("ía")
    action(ana, "write").click()
    bo.until(lambda view: view["me"]["typed"] == "La mía")


def test_not_writing_this_time_asks_before_it_discards_a_sealed_phrase(devices, server):
    ana = devices.phone("Ana")
    guests.joined(server, "Bo", "Cai")
    guests.host(server).does("open_circle", theme="Mar")
    field(ana, "phrase").fill("zarzaparrilla")
    action(ana, "circle_write").click()
    opener(ana, "circle_write").click()
    opener(ana, "circle_pass").click()
    expect(ana.get_by_role("dialog")).to_contain_text("se borra")
    action(ana, "circle_pass").click()
    expect(ana.locator("h1")).to_have_text("Esta vez juegas sin frase")


def test_a_line_that_was_typed_and_not_saved_is_in_the_pdf(devices, server):
    ana, bo, _ = against_a_guest(devices, server)
    bo.does("concede")
    action(ana, "keep").click()
    open_the_menu(ana, "keep")
    field(ana, "note").fill("Fue en agosto")
    with ana.expect_download() as download:
        ana.locator("[data-album-pdf]").click()
    assert "Fue en agosto" in text_of(Path(download.value.path()).read_bytes())


def test_whoever_quits_is_asked_about_what_they_kept(devices, server):
    ana, bo, host = against_a_guest(devices, server)
    bo.does("concede")
    action(ana, "keep").click()
    host.until(lambda view: view["album"]["entries"] == 1)
    open_the_menu(ana, "quit")
    expect(ana.get_by_role("dialog").last.locator("blockquote")).to_have_text("sol")
    action(ana.get_by_role("dialog").last, "keep").click()
    action(ana, "quit").click()
    expect(field(ana, "name")).to_be_visible()
    assert host.catch_up().view["album"]["entries"] == 0


def test_news_claims_nothing_of_a_phrase_and_goes_once_it_has_been_read(devices, server):
    ana, _, host = against_a_guest(devices, server, prepare=with_a_clock)
    host.catch_up().does("cancel")
    expect(ana.locator(".own-news")).to_have_text("Quien organiza terminó el duelo.")
    ana.wait_for_function("() => new Promise(requestAnimationFrame)")
    while ana.locator(".own-news").count():
        ana.clock.run_for(21_000)
    ana.reload()
    expect(ana.locator("h1")).to_have_text("¡Hola, Ana!")
    expect(ana.locator(".own-news")).to_have_count(0)


def test_whoever_is_left_telling_on_the_stage_is_told_that_it_may_be_taken(devices, server):
    ana, bo, host = against_a_guest(devices, server)
    bo.does("concede").does("finish")
    expect(ana.locator(".notice")).to_contain_text("puede tomar el tablero")
    host.does("podium", podium=True)
    expect(ana.get_by_role("heading", name="La clasificación")).to_be_visible()


def test_the_desk_counts_no_computer_and_says_that_the_tv_is_blank_and_the_door_locked(
    devices, server
):
    desk, (ana,) = devices.open(server.info["host"], PHONE), guests.joined(server, "Ana")
    ana.does("challenge", level="easy")
    guests.host(server).does("blank", blank=True).does("lock", locked=True)
    expect(desk.locator(".now .notice")).to_contain_text(["tapada", "cerrada"])
    expect(desk.get_by_role("heading", name="Gente (1)")).to_be_visible()
    expect(desk.locator(".now [role=status]")).to_contain_text("una sola persona")


def test_the_desk_opens_no_dialog_for_a_new_guest_by_itself(devices, server):
    desk, host = devices.open(server.info["host"], PHONE), guests.host(server)
    guests.joined(server, "Ana")
    opener(desk, "rename").click()
    host.does("remove", player="p1").does("new_party", party=host.view["desk"]["party"])
    guests.Guest(server, code=host.view["door"]["code"]).does("join", name="Nueva")
    expect(desk.locator(".list b").first).to_have_text("Nueva")
    expect(desk.get_by_role("dialog")).to_have_count(0)


def test_a_tv_with_only_the_code_asks_for_the_new_one(devices, server):
    tv, host = devices.board(), guests.host(server)
    expect(tv.locator("[data-qr]")).to_be_visible()
    host.does("new_party", party=host.view["desk"]["party"])
    expect(field(tv, "code")).to_be_visible()
    expect(tv.get_by_role("alert")).not_to_contain_text("vuelve a abrir")


def test_fifteen_joint_winners_are_all_named(devices, server):
    people = guests.joined(server, *(f"Invitada {number}" for number in range(30)))
    board, host = devices.board(), guests.host(server)
    host.does("configure", format="tables").does("set_theme", theme="Mar").does("deal", size=1)
    for guest in people:
        guest.when_offered("write", phrase="sol")
    for guest in people:
        if guest.catch_up().can("concede"):
            guest.does("concede")
    host.does("podium", podium=True)
    expect(board.locator(".joint-winners li")).to_have_count(15)


# For each word of the text, the number of lines that it is on.
LINES = """(name) => name.textContent.split(" ").map((word) => {
    const [range, text] = [document.createRange(), name.firstChild];
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + word.length);
    return range.getClientRects().length;
})"""


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_no_ordinary_name_is_broken_in_mid_word_and_no_label_covers_another(devices, server, size):
    server.rig(clock="stopped")
    names = ("María Fernanda", "Maximiliana Wenceslao Mª", "WWWWWWWWWWWWWWWWWWWWWWWW")
    maria, rival, fan = guests.joined(server, *names)
    board, host = devices.board(size), guests.host(server)
    guests.start(rival, maria, ("sol", "mar"))
    fan.catch_up().does("predict", side=0, text="mar")
    over = board.locator(".predicting").bounding_box()
    assert over["y"] + over["height"] <= board.locator(".whose").last.bounding_box()["y"]
    host.does("start_evening", occasion="team", minutes=45).does("next_step", act=0, step="card")
    for guest in (maria, rival, fan):
        guest.catch_up().tries("write", phrase="sol")
    next(each for each in (rival, fan) if each.view["me"]["side"] != maria.view["me"]["side"]).does(
        "concede"
    )
    host.does("next_act", act=0)
    assert board.locator(".leaders bdi", has_text="María").evaluate(LINES) == [1, 1]
