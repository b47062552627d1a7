import io

import openpyxl
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import PHONE, action, confirm, field, guess, join, opener, write


def tap(page, text):
    page.get_by_role("button", name=text, exact=True).click()


def send_back(desk, text, note):
    desk.locator(".queue li").filter(has_text=text).locator('[data-opens="send_back"]').click()
    tap(desk, note)


def open_the_queue(desk, count):
    tap(desk, f"Revisar textos ({count})")


def close_the_queue(desk):
    expect(desk.locator(".queue li")).to_have_count(0)
    desk.locator(".dialog-head button").click()


def listening(heard):
    def prepare(context):
        context.on(
            "page",
            lambda page: page.on(
                "websocket", lambda socket: socket.on("framereceived", heard.append)
            ),
        )

    return prepare


def test_a_class_from_start_to_the_report_with_a_name_and_a_phrase_sent_back(devices, server):
    server.rig(clock="stopped")
    heard = []
    board = devices.laptop(prepare=listening(heard))
    desk = devices.open(server.info["host"], PHONE)
    opener(board, "plan_evening").click()
    board.locator('[data-option="class"]').click()
    expect(board.locator(".starting")).to_contain_text("La moderación está activada")

    ana, bo = (devices.open(server.info["join"]) for _ in range(2))
    expect(ana.locator("main")).to_contain_text("lee lo que escribes")
    join(ana, "Ana")
    join(bo, "P u t a")
    expect(bo.locator("main")).to_contain_text("Mientras tanto eres Persona 2")
    others = guests.joined(server, "Cai", "Dan")
    open_the_queue(desk, 4)
    tap(desk, "Permitir los 3 sin aviso")
    send_back(desk, "P u t a", "Usa tu nombre de verdad.")
    expect(field(bo, "name")).to_have_value("P u t a")
    join(bo, "Bo")
    action(desk, "allow").click()
    expect(bo.locator("h1")).to_have_text("¡Hola, Bo!")
    close_the_queue(desk)

    action(board, "start_evening").click()
    tap(desk, "Empezar ya")
    bo.locator(".starters button").first.click()
    expect(field(bo, "phrase")).not_to_have_value("")
    write(bo, "=Cai huele mal")
    write(ana, "sol")
    for guest in others:
        guest.catch_up().does("write", phrase="sol")
    expect(bo.locator("main")).to_contain_text("Tu frase espera")
    server.rig(skip=1000)
    open_the_queue(desk, 4)
    send_back(desk, "huele", "No hables de otra persona de la clase.")
    expect(bo.locator(".notice")).to_contain_text("No hables de otra persona")
    expect(field(bo, "phrase")).to_have_value("=Cai huele mal")
    write(bo, "sol")
    # It came while the others were being read, so "all" does not take it in.
    expect(desk.locator("[data-more]")).to_be_visible()
    tap(desk, "Permitir los 3")
    expect(desk.locator(".queue li")).to_have_count(1)
    action(desk, "allow").click()
    close_the_queue(desk)

    expect(bo.locator(".turn")).to_be_visible()
    server.rig(skip=1000)
    expect(bo.locator("h1")).to_have_text("Último intento")
    guess(bo, "sol")
    expect(bo.locator("h1")).to_have_text("¡Ganaste!")
    host = guests.host(server)
    while (evening := host.view["evening"])["acts"][evening["act"]] != "album":
        host.does("next_act", act=evening["act"])
    with desk.expect_download() as download:
        desk.locator(".now").get_by_role("button", name="informe").click()
    sheet = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    rows = [";".join(cell or "" for cell in row) for row in sheet.values]
    for part in (
        "P u t a;devuelto",
        ";=Cai huele mal;devuelto",
        "SOL;acierto",
        "victoria",
    ):
        assert any(row.startswith("Bo;") and part in row for row in rows), part
    assert "Ana" in str(heard)
    assert [each for each in heard if "P u t a" in each or "huele" in each] == []


def test_a_laptop_is_warned_first_and_is_sent_nothing_until_it_insists(devices, server):
    heard = []
    desk = devices.desk(prepare=listening(heard))
    guests.joined(server, "Ana")
    confirm(desk, "moderate")
    guests.joined(server, "Zarzaparrilla")
    open_the_queue(desk, 2)
    expect(desk.locator(".dialog [data-to-phone]")).to_be_visible()
    assert "Zarza" not in str(heard)
    desk.locator("[data-open-here]").click()
    expect(desk.locator(".queue")).to_contain_text("Zarzaparrilla")


def test_picking_a_class_asks_before_it_hides_the_names_of_those_already_there(devices, server):
    desk, ana = devices.open(server.info["host"], PHONE), devices.phone("Ana")
    opener(desk, "plan_evening").click()
    desk.locator('[data-option="class"]').click()
    expect(desk.get_by_role("alert")).to_contain_text("se ocultan")
    expect(ana.locator("h1")).to_have_text("¡Hola, Ana!")
    action(desk, "moderate").click()
    expect(ana.locator("h1")).to_have_text("¡Hola, Persona 1!")


def test_the_teacher_can_fix_the_language_of_the_themes_or_of_everything(devices, server):
    host = guests.host(server).does("set_language", language="en")
    ana, (bo,) = devices.phone("Ana"), guests.joined(server, "Bo")
    host.does("pair", sides=[["p1"], [bo.id]])
    ideas = bo.catch_up().duel["suggestions"]
    for fixed, themes, interface in [
        ("themes", "en", "es"),
        ("interface", "en", "en"),
        ("nothing", "es", "es"),
    ]:
        host.does("fix_language", fixed=fixed)
        expect(ana.locator(".idea")).to_have_text([each[themes] for each in ideas])
        expect(ana.locator("html")).to_have_attribute("lang", interface)
        expect(ana.locator("[data-language]")).to_have_count(int(fixed != "interface"))


def test_a_fixed_language_whose_text_did_not_arrive_is_fetched_again(devices, server):
    ana = devices.phone("Ana")
    ana.route("**/text/**", lambda route: route.abort())
    host = guests.host(server).does("set_language", language="en")
    with ana.expect_event("requestfailed"):
        host.does("fix_language", fixed="interface")
    ana.unroute("**/text/**")
    guests.joined(server, "Bo")
    expect(ana.locator("html")).to_have_attribute("lang", "en")


def test_the_teacher_corrects_a_phrase_and_its_pupil_sees_both_forms(devices, server):
    ana, desk = devices.phone("Ana"), devices.desk(PHONE)
    (bo,), host = guests.joined(server, "Bo"), guests.host(server)
    for player, name in (("p1", "Ana"), (bo.id, "Bo")):
        host.does("rename", player=player, name=name)
    host.does("moderate", moderated=True).does("set_theme", theme="Comida").does("deal", size=1)
    field(ana, "phrase").fill("Me gusta los tacos")
    action(ana, "write").click()
    opener(desk, "allow").click()
    opener(desk, "correct").click()
    field(desk, "text").fill("Me gustan los tacos")
    action(desk, "correct").click()
    expect(ana.locator(".verdicts")).to_contain_text("Escribiste: Me gusta los tacos")
    expect(ana.locator(".verdicts b")).to_have_text("Me gustan los tacos")
