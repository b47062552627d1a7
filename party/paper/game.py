"""The game on paper: two sheets, two sets of tiles, the rules and the themes."""

from collections.abc import Sequence

from party.game.alphabet import LETTERS, SIGNS
from party.game.phrase import MAX_BOXES
from party.game.tiles import SPECIALS, TILES
from party.paper.typesetting import typeset, unprintable
from party.room.state import Language
from party.room.themes.theme import PACKS
from party.themes import built_in


def kit(language: Language, paper: str, own_titles: Sequence[str] = ()) -> bytes:
    """The PDF, with those of the host's own themes that can be printed."""
    lacking = set(unprintable(own_titles))
    own = [title for title in own_titles if title not in lacking]
    packs = {
        pack: [theme.title[language] for theme in built_in().values() if theme.pack == pack]
        for pack in PACKS
        # A learner's theme is of no use without its starters.
        if pack != "learners"
    }
    data = {
        "paper": paper,
        "boxes": MAX_BOXES,
        "letters": list(LETTERS),
        "signs": list(SIGNS),
        "tiles": list(TILES),
        "specials": list(SPECIALS),
        "packs": packs,
        "own": own,
        "left_out": len(own_titles) - len(own),
    }
    return typeset("game", language, data)
