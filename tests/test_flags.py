"""Offensive words are flagged through their disguises, and everyday words are left alone."""

import pytest

from party import flags
from party.built import BUNDLE
from party.flags import is_flagged

FLAGGED = {
    "each list": ["Qué culo", "¡Joder!", "a swastika", "You dickhead", "🖕"],
    "several words": ["concha de tu madre", "hijodeputa", "2 girls 1 cup"],
    "case and accents": ["CABRON", "míérdá", "COÑO", "con\u0303o"],
    "styled letters": ["ｐｕｔａ", "𝐩𝐮𝐭𝐚", "ⓟⓤⓣⓐ"],
    "invisible characters": ["mie\u200brda", "pu\u3164uuta"],
    "spacing": ["eres u n a p u t a", "p.u.t.a", "pu ta", "f_u_c_k"],
    "stretching": ["puuuta", "puuta", "mierrrda", "asssshole"],
    "plurals": ["mierdas", "folladores", "swastikas", "jackasses"],
    "feminines": ["pendeja", "boludas"],
    "capitals for spaces": ["ElPutoAmo", "SoyUnaMierda", "elputoamo"],
    "abbreviations": ["hdp", "CTM", "h.d.p."],
    "digits": ["put4", "M13RD4", "a$$", "puta69"],
}
CLEAN = {
    "parts of words": ["computadora", "disputa", "cálculo", "class", "análisis", "Essex"],
    "names": ["Ana L.", "ana l", "Ana L", "Lolita", "Cuca", "McDonald"],
    "ñ": ["año", "cono"],
    "excused words": ["El gato negro del siglo XX", "Vete a por leche", "Teresa y su guitarra"],
    "neighbours": ["Put a hat on", "por no llorar", "My pen is red", "Mi disputa tardó"],
    "contractions": ["Isn't it?", "He’s hit the ball", "Who're you?"],
    "doubled letters": ["rapping", "Bonner"],
    "other endings": ["spices", "pita"],
    "numbers": ["455", "7175"],
    "no latin letters": ["", "…", "こんにちは", "привет", "\u0301" * 600],
}


@pytest.mark.parametrize("kind", FLAGGED)
def test_an_offensive_word_is_flagged(kind):
    assert [text for text in FLAGGED[kind] if not is_flagged(text)] == []


@pytest.mark.parametrize("kind", CLEAN)
def test_an_everyday_text_is_clean(kind):
    assert [text for text in CLEAN[kind] if is_flagged(text)] == []


def test_the_lists_are_read_once(monkeypatch, tmp_path):
    is_flagged("hola")
    monkeypatch.setattr(flags, "BUNDLE", tmp_path)
    assert is_flagged("mierda")


def test_the_lists_come_with_their_licences():
    assert {"cuss.txt", "naughty-words.txt"} <= {path.name for path in BUNDLE.glob("licences/*")}
