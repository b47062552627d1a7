"""Plain cardinals, for a language that has no rules of its own."""

from unicode_rbnf.engine import RbnfError

from party.mending.rewriting import Match, Readings, Rule, Rules
from party.mending.spelling import LANGUAGES, spell


def rules_for(language: str) -> Rules:
    """The rules that spell a language's numbers, if it is known. "pt-BR" falls back to "pt"."""
    tag = language.replace("-", "_")
    known = next((each for each in (tag, tag.partition("_")[0]) if each in LANGUAGES), None)
    if known is None:
        return ()

    def cardinal(found: Match) -> Readings:
        try:
            return [spell(found[0], known)]
        except RbnfError:
            return []

    return (Rule("[0-9]+", cardinal),)
