"""Real sentences through real sockets, judged by a second, plainer reading of the rules."""

import json
import re
import unicodedata

import pytest

from tests.support.guests import agree, host, joined, move_once, watcher
from tests.support.sentences import OWN, corpus
from tests.support.size import sized

# No word of a view has this much of a sentence in it by chance.
TELLING = 12
RIVAL_PHRASE = "zigzag"


def boxes_of(sentence):
    text = " ".join(re.sub("[\u00ad\u200b-\u200f]", "", sentence).split()).replace("...", "…")
    for typed, box in (("[-‐‑—−]", "–"), ('["“„«»]', "”"), ("['’´`]", "‘")):
        text = re.sub(typed, box, text)
    return text.upper()


def base(box):
    return box if box == "Ñ" else unicodedata.normalize("NFD", box)[0]


def verdict_on(sentence):
    if re.search("[0-9]", sentence):
        return "digits"
    if re.search("[^A-ZÑ ¿?¡!–”().:…,;&‘$*+=%#@]", "".join(map(base, boxes_of(sentence)))):
        return "character"
    return "too_long" if len(boxes_of(sentence)) > 120 else None


def assert_nothing_hidden_was_heard(listener, sentence):
    """Up to the story, each board is exactly what was tried, and nothing else quotes the phrase."""
    boxes, boards = boxes_of(sentence), 0
    for packet in listener.heard:
        view = json.loads(packet[2:])[1] if packet.startswith("42") else {}
        duel = view.get("duel") or {}
        if duel.get("phase") == "story":
            break
        if duel.get("phase") == "playing":
            solver = duel["sides"][1]
            shown = [b if not b.isalpha() or base(b) in solver["tried"] else "_" for b in boxes]
            assert solver.pop("board") == "".join(shown)
            boards += 1
        if "give" not in view.get("me", {}).get("actions", ["give"]):
            assert view["me"]["phrase"] in (None, RIVAL_PHRASE.upper())
            assert not view["me"]["letters"] or "choose" in view["me"]["actions"]
        rest = json.dumps(view, ensure_ascii=False).upper() if view else packet.upper()
        assert len(boxes) < TELLING or boxes[:TELLING] not in rest
    assert boards


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("language", ["es", "en"])
def test_a_sentence_is_played_to_a_win_or_refused_for_the_right_reason(server, language):
    author, solver, guest = joined(server, "Ana", "Íñigo", "Eva")
    others = [solver, guest, watcher(server), host(server)]
    tally = {}
    for sentence in OWN[language] + corpus(language)[:: sized(50, 1)]:
        if not author.can("write"):
            agree(author, solver, theme="¿?")
        for listener in others:
            listener.catch_up().heard.clear()
        answer = author.tries("write", phrase=sentence, language=language)
        assert answer.get("error") == verdict_on(sentence), sentence
        tally[answer.get("error", "won")] = tally.get(answer.get("error", "won"), 0) + 1
        if not answer["ok"]:
            assert not any(map(verdict_on, answer.get("suggestions", [])))
            assert answer.get("character", "") in sentence
            continue
        solver.does("write", phrase=RIVAL_PHRASE)
        author.catch_up()
        while author.duel["phase"] == "playing":
            move_once([author, solver], (sentence, RIVAL_PHRASE))
        assert author.duel["last"]["outcome"] == "right"
        assert author.duel["sides"][1]["board"] == boxes_of(sentence)
        for listener in others:
            assert_nothing_hidden_was_heard(listener.catch_up(), sentence)
        author.does("finish")
        solver.does("finish")
    print(language, tally)
    assert tally["won"] and tally["digits"]
