from tests.support import guests


def test_the_queue_follows_a_text_that_is_withdrawn_and_its_author_hears_the_verdict(server):
    teacher = guests.Guest(server, server.host_key, review=True).does("moderate", moderated=True)
    ana, bo, _ = guests.joined(server, "Ana", "Bo", "Cai")
    teacher.does("open_circle", theme="El mar")
    for pupil in (ana, bo):
        pupil.catch_up().does("circle_write", phrase="sol")
    teacher.until(lambda view: len(view["review"]) == 5)
    ana.does("circle_pass")
    his = teacher.until(lambda view: len(view["review"]) == 4).view["review"][-1]
    teacher.does("send_back", item=his["item"], note="Más larga")
    assert bo.until(lambda view: view["me"]["sent_back"]).view["me"]["sent_back"] == "Más larga"
