"""A family's old photos, from a folder to the TV."""

from PIL import Image
from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import TV, a_file, action, field, opener, plan_of, turn_to, words

AS_DROPPED = """(files) => {
    const dropped = new DataTransfer();
    for (const [name, bytes] of files) dropped.items.add(new File([new Uint8Array(bytes)], name));
    return dropped;
}"""


def scan_of(width):
    """A photo that can be told from any other by its width."""
    return photos.saved(Image.new("RGB", (width, 30), photos.RED))


def width_of(photo):
    return photo.evaluate("(image) => image.decode().then(() => image.naturalWidth)")


def test_forty_photos_are_dropped_into_a_plan_that_one_tap_plays_to_the_toast(devices, server):
    server.rig(clock="stopped")
    board, host = devices.laptop(), guests.host(server)
    opener(board, "plan_evening").click()
    board.locator('[data-option="celebration"]').click()
    field(board, "honoree_name").fill("Rosa")
    files = [(f"foto {width}.jpg", list(scan_of(width))) for width in range(120, 80, -1)]
    files += [("foto 90 rota.jpg", [1, 2, 3]), ("Thumbs.db", [4])]
    dropped = board.evaluate_handle(AS_DROPPED, files)
    turn_to(board, "shoebox").locator(".shoebox").dispatch_event("drop", {"dataTransfer": dropped})
    prints = board.locator(".shoebox li")
    for count in (10, 20, 30, 40):
        expect(prints.nth(count - 1)).to_be_attached()
    expect(board.locator("[data-refused] b")).to_have_text(["foto 90 rota.jpg"])
    assert width_of(prints.first.locator("img")) == 81
    board.locator(".dialog-head button").click()

    ana, others = devices.phone("Ana"), guests.joined(server, "Bo", "Cai")
    action(board, "start_evening").click()
    host.until(lambda view: view["evening"]).does("next_act", act=0)
    server.rig(skip=20)
    expect(field(ana, "photo")).to_have_count(3)
    field(ana, "phrase").fill("Aquel faro")
    field(ana, "photo").last.click()
    picked = width_of(field(ana, "photo").last.locator("img"))
    ana.reload()
    expect(field(ana, "photo").last).to_have_attribute("aria-pressed", "true")
    expect(board.locator("main img")).to_have_count(0)
    action(ana, "circle_write").click()
    for guest in others:
        guest.when_offered("circle_write", phrase="sol")
    assert width_of(board.locator(".with-a-clue .photo")) == picked
    while host.catch_up().circle["phase"] != "story":
        host.does("circle_next")
    assert width_of(board.locator(".story .photo")) == picked

    while (now := host.catch_up().view["evening"])["acts"][now["act"]] != "tribute":
        host.does("next_act", act=now["act"])
    server.rig(skip=20)
    assert width_of(board.locator(".snapshot .photo")) == (82 if picked == 81 else 81)
    while host.catch_up().view["tribute"]["phase"] == "photos":
        server.rig(skip=5)
    expect(board.locator(".last-word")).to_contain_text(words("tribute.word", name="Rosa"))
    expect(action(ana, "end_word")).to_have_count(0)
    server.rig(skip=61)
    action(ana, "end_word").click()
    expect(board.locator(".toast")).to_contain_text(words("tribute.toast", name="Rosa"))


def test_past_a_hundred_the_host_is_told_and_keeps_the_first(devices, server):
    host = guests.host(server)
    shoebox = [{"photo": photos.uploaded(host, scan_of(width))} for width in range(1, 99)]
    host.does("plan_evening", occasion="party", minutes=45, shoebox=shoebox)
    desk = plan_of(devices.open(server.info["host"], TV), "shoebox")
    field(desk, "shoebox").set_input_files(
        [a_file(scan_of(width), f"{width}.jpg") for width in range(99, 104)]
    )
    expect(desk.get_by_role("alert")).to_have_text(words("shoebox.surplus", count=3, limit=100))
    prints = desk.locator(".shoebox li img")
    expect(prints).to_have_count(100)
    prints.last.scroll_into_view_if_needed()
    assert width_of(prints.last) == 100


def test_photos_that_are_dropped_again_while_they_are_being_sent_go_in_once(devices, server):
    desk = plan_of(devices.open(server.info["host"], TV), "shoebox")
    scans = [(f"{width}.jpg", list(scan_of(width))) for width in (1, 2, 3)]
    desk.locator(".shoebox").evaluate(
        """(box, dataTransfer) => {
            for (const _ of "ab") box.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        desk.evaluate_handle(AS_DROPPED, scans),
    )
    expect(desk.locator(".shoebox li img").nth(2)).to_be_attached()
    expect(desk.locator(".shoebox progress")).to_have_count(0)
    assert desk.locator(".shoebox li img").count() == 3


def test_a_folder_that_is_picked_again_adds_only_what_is_new(devices, server, tmp_path):
    files = [tmp_path / f"{width}.jpg" for width in (1, 2, 3)]
    for width, file in enumerate(files, start=1):
        file.write_bytes(scan_of(width))
    desk = devices.open(server.info["host"], TV)
    prints = desk.locator(".shoebox li img")
    field(plan_of(desk, "shoebox"), "shoebox").set_input_files(files[:2])
    expect(prints).to_have_count(2)
    desk.reload()
    field(plan_of(desk, "shoebox"), "shoebox").set_input_files(files)
    expect(prints.nth(2)).to_be_attached()
    assert width_of(prints.nth(2)) == 3
