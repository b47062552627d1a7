from collections import Counter

from party.room.labels import MAX_THEME
from party.room.themes.theme import PACKS
from party.themes import built_in


def titles(person):
    return [suggestion["es"] for suggestion in person.duel["suggestions"]]


def test_there_are_120_themes_or_more_in_seven_packs_each_with_its_questions():
    themes = built_in().values()
    assert len(themes) >= 120
    assert Counter(theme.pack for theme in themes).keys() == {*PACKS, "celebration"}
    for language in ("es", "en"):
        wordings = [theme.text[language] for theme in themes]
        assert len({each.title.lower() for each in wordings}) == len(themes)
        assert all(len(each.title) <= MAX_THEME for each in wordings)
        assert all(2 <= len(each.questions) <= 3 for each in wordings)
    assert {"childhood-stories", "favourite-band", "best-night"} <= built_in().keys()


def test_a_party_sees_no_suggestion_twice_until_they_run_out(room):
    room.host.does("packs", packs=["couples"])
    pack = {theme.title["es"] for theme in built_in().values() if theme.pack == "couples"}
    ana, cai = room.pair("Ana", "Bo")[0], room.pair("Cai", "Dan")[0]
    seen = titles(ana) + titles(cai)
    for shuffles in range(20):
        seen += titles(ana.does("shuffle", shuffles=shuffles))
    assert sorted(seen[: len(pack)]) == sorted(pack)
    assert set(seen) == pack
    assert ana.refused("shuffle", shuffles=19) == "stale"


def test_the_tables_of_one_deal_share_no_suggestion_until_they_run_out(room):
    own = [f"Tema {number}" for number in range(7)]
    room.host.does("add_themes", themes=[{"title": title} for title in own])
    room.host.does("packs", packs=["own"]).does("configure", format="tables")
    room.join(*"ABCDEFGH")
    room.host.does("deal", size=1)
    hands = [{each["es"] for each in match.suggestions} for match in room.matches.values()]
    assert [len(hand) for hand in hands] == [3, 3, 3, 3]
    assert hands[0] | hands[1] | hands[2] == set(own)
    assert not hands[0] & hands[1]
    assert not hands[2] & hands[3]


def test_the_hosts_own_themes_are_suggested_first_and_bring_their_questions(room):
    own = [{"title": "La boda", "questions": ["¿Quién lloró?"]}, {"title": "El pueblo"}]
    room.host.does("add_themes", themes=own).does("add_themes", themes=own)
    ana, bo = room.pair("Ana", "Bo")
    assert sorted(titles(ana)[:2]) == ["El pueblo", "La boda"]
    ana.does("propose", theme="la boda")
    questions = bo.does("accept", theme="la boda").match.questions
    assert questions == (dict.fromkeys(("es", "en", "es-AR"), "¿Quién lloró?"),)


def test_a_party_holds_2000_themes_of_its_own(room):
    room.host.does("add_themes", themes=[{"title": str(number)} for number in range(2000)])
    assert room.host.refused("add_themes", themes=[{"title": "Otro"}]) == "full"
    assert room.host.does("clear_themes").refused("add_themes", themes=[{"title": "Otro"}]) is None


def test_with_no_pack_players_type_their_own(room):
    assert room.host.refused("packs", packs=["unheard of"]) == "not_allowed"
    room.host.does("packs", packs=[])
    assert room.duel("Ana", "Bo")[0].phase == "playing"


def test_adding_a_title_again_keeps_its_questions_unless_it_brings_others(room):
    def after_adding(**theme):
        (own,) = room.host.does("add_themes", themes=[theme]).context.party.host.themes
        return own.title, *own.questions

    after_adding(title="cine", questions=["¿Cuál?"])
    assert after_adding(title="Cine") == ("Cine", "¿Cuál?")
    assert after_adding(title="Cine", questions=["¿Dónde?"]) == ("Cine", "¿Dónde?")


def test_one_theme_can_be_removed(room):
    room.host.does("add_themes", themes=[{"title": "Cine"}, {"title": "Mar"}])
    assert (
        room.host.does("remove_theme", theme="Cine").refused("remove_theme", theme="Cine")
        == "stale"
    )
    assert [theme.title for theme in room.party.host.themes] == ["Mar"]


def test_a_celebration_has_22_themes_or_more_that_each_name_its_guest_of_honour():
    themes = [theme for theme in built_in().values() if theme.pack == "celebration"]
    assert len(themes) >= 22
    assert {title.count("{name}") for theme in themes for title in theme.title.values()} == {1}
    assert "{" not in "".join(text for t in themes for q in t.questions for text in q.values())
