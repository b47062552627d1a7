from pathlib import Path

from playwright.sync_api import expect

from party.paper.game import kit
from tests.browser.test_every_screen import AXE, RUN_AXE, faults_on, switch_language
from tests.support.albums import text_of
from tests.support.browser import action, confirm, field, opener, pair, write
from tests.support.guests import host
from tests.themes.files import xlsx

MESSY = xlsx(
    Borrador=[["Comprar hielo"]],
    Fiesta=[
        ["Cumple de Ana"],
        [],
        ["Familia", "Amigos", "Quién lo trae"],
        ["**La abuela**", "El viaje a Cádiz", "Luis"],
        ["Los primos", "la abuela", "Eva"],
        ["Aquella vez que " + "nos reímos tanto y " * 8, "Mi ex", "Eva"],
    ],
)


def upload(desk, content, name="temas.xlsx"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    field(desk, "themes_file").set_input_files(file)


def paste(desk, text):
    field(desk, "themes").fill(text)
    opener(desk, "add_themes").click()


def ticked(desk):
    return desk.locator('.preview li [aria-checked="true"] b')


def added(desk, server):
    action(desk, "add_themes").click()
    expect(desk.locator(".preview")).to_have_count(0)
    return host(server).ask("own_themes", {})["titles"]


def faults_of(desk, name):
    if not desk.evaluate("'axe' in window"):
        desk.add_script_tag(path=AXE)
    found = []
    for width, height in ((320, 568), (390, 844), (1280, 720)):
        desk.set_viewport_size({"width": width, "height": height})
        for language in ("en", "es"):
            switch_language(desk, to=language)
            found += faults_on(desk, f"{name} {width} {language}")
    return found + desk.evaluate(RUN_AXE)


def test_a_file_uploaded_at_the_desk_gives_a_phone_a_theme_to_play(devices):
    desk, board = devices.desk(), devices.board()
    content = "tema;pregunta\nLa boda de <b>Íñigo</b>;¿Quién lloró?\n".encode("utf-16")
    upload(desk, content, "temas.csv")
    expect(desk.locator(".preview li").last).to_contain_text("La boda de <b>Íñigo</b>¿Quién lloró?")
    action(desk, "add_themes").click()
    expect(action(desk, "packs").last).to_have_text("De la casa · 1")

    ana, bo = devices.phone("Ana"), devices.phone("Bo")
    pair(ana, bo)
    opener(ana, "propose").filter(has_text="La boda").click()
    action(ana, "propose").click()
    action(bo, "accept").click()
    for phone in (ana, bo):
        write(phone, "sí quiero")
    expect(action(ana, "draw")).to_be_visible()
    expect(board.locator(".heading")).to_contain_text("La boda de <b>Íñigo</b>")


def test_a_messy_workbook_becomes_exactly_the_themes_that_the_host_meant(devices, server):
    desk = devices.desk()
    upload(desk, MESSY)
    desk.get_by_role("button", name="Fiesta", exact=True).click()
    desk.get_by_role("checkbox", name="La fila 3 es un encabezado").click()
    expect(ticked(desk)).to_contain_text(["Luis"])
    desk.get_by_role("button", name="Quién lo trae").click()
    expect(desk.locator(".preview li .reason")).to_contain_text(
        ["título", "encabezado", "160", "repetido"]
    )
    desk.get_by_role("checkbox", name="Mi ex").click()
    desk.locator(".preview li", has_text="Aquella vez").get_by_label("Editar").click()
    desk.get_by_label("Tema", exact=True).last.fill("Aquella vez que nos reímos")
    desk.get_by_role("button", name="Guardar").first.click()
    meant = ["La abuela", "Los primos", "Aquella vez que nos reímos", "El viaje a Cádiz"]
    expect(ticked(desk)).to_have_text(meant)
    assert added(desk, server) == meant


def test_the_preview_and_the_hosts_list_fit_every_screen_and_pass_axe(devices):
    desk = devices.desk(bypass_csp=True)
    upload(desk, MESSY)
    desk.get_by_role("button", name="Fiesta", exact=True).click()
    desk.get_by_label("Editar la fila 5").click()
    assert faults_of(desk, "preview") == []
    paste(desk, ", ".join(f"{number}" + "W" * 150 for number in range(30)))
    desk.locator(".preview .notice").wait_for()
    assert faults_of(desk, "preview of a comma list") == []
    desk.get_by_role("button", name="Sí, separarlos").click()
    action(desk, "add_themes").click()
    opener(desk, "own_themes").click()
    desk.locator(".pager").wait_for()
    assert faults_of(desk, "own themes") == []


def test_a_pasted_comma_list_is_split_and_one_theme_removed_afterwards(devices, server):
    desk = devices.desk()
    paste(desk, "Cine, Viajes, La abuela, Mascotas")
    desk.get_by_role("button", name="Sí, separarlos").click()
    assert added(desk, server) == ["Cine", "Viajes", "La abuela", "Mascotas"]
    opener(desk, "own_themes").click()
    desk.get_by_label("Buscar un tema").fill("abu")
    expect(desk.locator(".own-themes b")).to_have_text(["La abuela"])
    confirm(desk, "remove_theme")
    # The dialog moves the focus as it closes, which would take the next key from the field.
    expect(desk.get_by_role("dialog")).to_have_count(0)
    desk.get_by_label("Buscar un tema").fill("")
    expect(desk.locator(".own-themes b")).to_have_text(["Cine", "Viajes", "Mascotas"])


def test_a_search_of_ones_own_themes_ignores_accents_and_starts_at_its_first_page(devices):
    desk, songs = devices.desk(), [f"Canción {number}" for number in range(30)]
    paste(desk, "\n".join(["Cine", *songs]))
    action(desk, "add_themes").click()
    opener(desk, "own_themes").click()
    desk.locator(".own-themes").get_by_role("button", name="Siguientes").click()
    desk.get_by_label("Buscar un tema").fill("CANCION")
    expect(desk.locator(".own-themes b")).to_have_text(songs[:25])


def test_editing_the_box_withdraws_the_preview_of_what_it_held(devices, server):
    desk = devices.desk()
    paste(desk, "Cine")
    expect(ticked(desk)).to_have_text(["Cine"])
    field(desk, "themes").fill("Mar")
    expect(action(desk, "add_themes")).to_have_count(0)
    opener(desk, "add_themes").click()
    assert added(desk, server) == ["Mar"]


def test_a_long_list_is_shown_by_pages_or_only_for_what_is_left_out(devices):
    desk = devices.desk()
    paste(desk, "\n".join(f"Idea {number % 29}" for number in range(30)))
    desk.get_by_role("button", name="Siguientes").click()
    expect(ticked(desk)).to_have_text([f"Idea {number}" for number in range(25, 29)])
    desk.get_by_role("checkbox", name="Ver solo").click()
    expect(desk.locator(".preview li")).to_have_text(["Fila 30 · Está repetidoIdea 0"])


def test_pasted_text_that_cannot_be_read_says_why_and_stays(devices):
    desk, text = devices.desk(), '["Cine", "Mar"]'
    paste(desk, text)
    expect(desk.get_by_role("alert")).to_contain_text("no es una lista")
    expect(field(desk, "themes")).to_have_value(text)


def test_players_shuffle_the_ideas_and_browse_every_pack(devices):
    desk, ana, bo = devices.desk(), devices.phone("Ana"), devices.phone("Bo")
    friends = action(desk, "packs").filter(has_text="Amistades")
    friends.click()
    expect(friends).to_have_attribute("aria-pressed", "false")
    pair(ana, bo)
    first = opener(bo, "propose").first.inner_text()
    action(ana, "shuffle").click()
    expect(opener(bo, "propose").first).not_to_have_text(first)
    ana.locator("[data-browse]").click()
    expect(ana.locator("summary")).to_contain_text(["Parejas", "Amistades", "Familia"])
    ana.locator("summary", has_text="Familia").click()
    ana.get_by_role("dialog").get_by_text("Historias de la infancia").click()
    expect(field(ana, "theme")).to_have_value("Historias de la infancia")


def test_the_desk_downloads_the_printable_game_with_the_hosts_themes(devices, server):
    host(server).does("add_themes", themes=[{"title": "Cine"}])
    desk = devices.desk()
    with desk.expect_download() as download:
        desk.get_by_text("PDF tamaño carta").click()
    assert download.value.suggested_filename == "salome.pdf"
    assert text_of(Path(download.value.path()).read_bytes()) == text_of(
        kit("es", "letter", ["Cine"])
    )
