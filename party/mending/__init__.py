"""Ways to write a refused text so that it fits the boxes, offered back to whoever typed it."""

from typing import NamedTuple

from party.game.phrase import MAX_BOXES, Phrase
from party.game.refusal import Refusal
from party.mending import english, spanish
from party.mending.characters import drop_unwritable, pictures_in, standardise
from party.mending.chats import bare_words
from party.mending.language import languages_of
from party.mending.rewriting import Rules, Unsure, rewrite

MAX_SUGGESTIONS = 4
# A longer text is left alone, which bounds the work that one keystroke can cause.
_MAX_TYPED = 3 * MAX_BOXES
_RULES: dict[str, Rules] = {"es": spanish.RULES, "en": english.RULES}


class Mending(NamedTuple):
    # Ways to write the text that `Phrase.write` accepts, the best first.
    offers: list[str]
    # The emoji and faces that they leave out.
    dropped: str = ""
    # If there is none: the word that could not be read, or whether the result would not fit.
    unsure_of: str | None = None
    is_too_long: bool = False


def mend(typed: str, *languages: str) -> Mending:
    """Finds ways to write the text that fit the boxes.

    `languages` are those that it may be in, the likeliest first. Its own words overrule that order.
    """
    if len(typed) > _MAX_TYPED:
        return Mending([], is_too_long=True)
    text = standardise(bare_words(typed))
    tables = (_RULES.get(each, ()) for each in languages_of(text, languages))
    try:
        texts = [drop_unwritable(each) for rules in tables for each in rewrite(text, rules)]
    except Unsure as doubt:
        return Mending([], unsure_of=doubt.word)
    refusals = {each: _refusal_of(each) for each in texts}
    offers = [each for each, refusal in refusals.items() if refusal is None]
    is_too_long = all(refusal == "too_long" for refusal in refusals.values())
    return Mending(offers[:MAX_SUGGESTIONS], pictures_in(typed), is_too_long=is_too_long)


def _refusal_of(text: str) -> str | None:
    try:
        Phrase.write(text)
    except Refusal as refusal:
        return refusal.code
    return None
