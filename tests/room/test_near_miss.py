"""An author who misspelt can grant a guess that was nearly right."""

import pytest

PHRASES = ("sol", "Qué vonitos")


@pytest.mark.parametrize(
    ("guess", "shown"),
    [("que bonitos", "QUE BONITOS"), ("que bonitas", "QUE BONITAS"), ("que banitas", None)],
)
def test_a_guess_at_most_two_letters_off_is_shown_to_its_author(room, guess, shown):
    ana, bo = room.duel("Ana", "Bo", phrases=PHRASES)
    ana.does("guess", text=guess)
    assert (bo.me["near_miss"], ana.me["near_miss"]) == (shown, None)


def test_nobody_else_can_tell_a_near_miss_from_any_other_wrong_guess(room):
    ana, _ = room.duel("Ana", "Bo", phrases=PHRASES)
    others, before, seen = (ana, *room.join("Eva"), room.board, room.host), room.party, []
    for guess in ("QUE BONITOS", "LOS ZAPATOS"):
        room.party = before
        ana.does("guess", text=guess)
        seen.append(str([each.view for each in others]).replace(guess, ""))
    assert seen[0] == seen[1]


def test_granting_it_gives_the_win_unless_another_guess_has_come_since(room):
    ana, bo = room.duel("Ana", "Bo", phrases=PHRASES)
    ana.does("guess", text="que bonitos")
    bo.does("guess", text="mar")
    ana.does("guess", text="que bonitas")
    assert bo.refused("concede", granted="QUE BONITOS") == "stale"
    duel = bo.does("concede", granted="QUE BONITAS").duel
    assert (duel["winner"], duel["last"]["outcome"], bo.me["near_miss"]) == (0, "granted", None)
