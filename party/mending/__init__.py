"""Ways to write a refused text so that it fits the boxes, offered back to whoever typed it."""

from party.game.phrase import MAX_BOXES, Phrase
from party.game.refusal import Refusal
from party.mending import english, other_languages, spanish
from party.mending.characters import drop_unwritable, standardise
from party.mending.rewriting import Rules, rewrite

MAX_SUGGESTIONS = 4
# A longer text is left alone, which bounds the work that one keystroke can cause.
_MAX_TYPED = 3 * MAX_BOXES
_RULES: dict[str, Rules] = {"es": spanish.RULES, "en": english.RULES}


def mend(typed: str, language: str) -> list[str]:
    """The ways to write this text that `Phrase.write` accepts, the best first."""
    if len(typed) > _MAX_TYPED:
        return []
    rules = _RULES.get(language) or other_languages.rules_for(language)
    texts = dict.fromkeys(map(drop_unwritable, rewrite(standardise(typed), rules)))
    return list(filter(_is_accepted, texts))[:MAX_SUGGESTIONS]


def _is_accepted(text: str) -> bool:
    try:
        Phrase.write(text)
    except Refusal:
        return False
    return True
