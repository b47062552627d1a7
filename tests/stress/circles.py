"""Four guests and a host who play circle after circle, with no clock."""

from party.game.phrase import Phrase
from tests.support.guests import host, joined

# No two have the same boxes, and none has an X.
PHRASES = ("Mi abuela cantaba", "¿Qué año más raro?", "Un gato sin botas", "Llovía en el patio")


def gather(server):
    """Returns the host, and then the guests."""
    desk = host(server).does("set_pace", pace="untimed")
    return [desk, *joined(server, "Ana", "Íñigo", "Cai", "Dan")]


def wrong_guess(circle):
    return circle["board"].replace("_", "X")


def next_command(guest, dice):
    """What this screen sends now, if anything. Nobody changes a phrase, a wrong guess or a vote."""
    circle, own = guest.circle, guest.view["me"]["circle"]
    if guest.can("open_circle"):
        return {"type": "open_circle", "theme": "La niñez", "phrases": 2}
    if own is None:
        return None
    if guest.can("circle_write") and not own["done"]:
        return guest.command("circle_write", phrase=phrase_of(guest.id))
    if guest.can("circle_guess"):
        if circle["wait"] == "last_call" or dice.random() < 0.08:
            return guest.command("circle_guess", text=answer_to(circle["board"]))
        if own["wrong"] is None and dice.random() < 0.2:
            return guest.command("circle_guess", text=wrong_guess(circle))
    if guest.can("circle_choose"):
        return guest.command("circle_choose", letter=guest.view["me"]["letters"][0])
    if guest.can("circle_draw"):
        return guest.command("circle_draw")
    if guest.can("circle_vote") and own["vote"] is None:
        others = [each for each in circle["candidates"] if each != guest.id]
        return guest.command("circle_vote", player=dice.choice(others))
    if guest.can("circle_question"):
        name = "circle_next" if circle["asked"] else "circle_question"
        return guest.command(name, asked=circle["asked"])
    return None


def phrase_of(player):
    return PHRASES[int(player.removeprefix("p")) % len(PHRASES)]


def answer_to(board):
    (answer,) = (
        phrase for phrase in PHRASES if _shape(Phrase.write(phrase).boxes) == _shape(board)
    )
    return answer


def _shape(boxes):
    return [len(word) for word in boxes.split()]
