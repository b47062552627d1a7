"""Sentences to play with: a few of our own, and a corpus where there is one."""

import os
from pathlib import Path

from tests.support.server import ROOT

CORPUS = Path(os.environ.get("SALOME_SENTENCES", ROOT.parent / "shared" / "phrases"))
OWN = {
    "es": [
        "Mi tía escondía caramelos en el costurero.",
        "¿Quién dejó un pingüino en la bañera?",
        'El vecino gritó: "¡Ese balón es mío!"',
        "Tenía 7 años y ningún miedo.",
        "Fuimos a dedo y/o en tren.",
        "Aquel verano no se acababa nunca, " * 4,
    ],
    "en": [
        "Grandad's shed smelled of oranges - and glue.",
        "We missed the last bus... twice!",
        "I paid $5 for that goldfish.",
    ],
}


def corpus(language):
    path = CORPUS / f"{language}.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []
