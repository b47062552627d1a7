"""The themes on offer at a party: the packs that the host picked, and the host's own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.labels import MAX_THEME, read_label
from party.room.settings import changed
from party.room.state import Language, Match, Party, Settings
from party.room.themes import (
    MAX_OWN_THEMES,
    MAX_QUESTION,
    MAX_QUESTIONS,
    OWN,
    PACKS,
    Library,
    Theme,
    Translated,
    Wording,
)

SUGGESTIONS = 3


def on_offer(settings: Settings, library: Library) -> list[Theme]:
    return [theme for theme in _all_themes(settings, library) if theme.pack in settings.packs]


def questions_on(title: str, settings: Settings, library: Library) -> tuple[Translated, ...]:
    """A theme's questions, whether it was picked or typed, in whichever language."""
    for theme in _all_themes(settings, library):
        if any(wording.title.lower() == title.lower() for wording in theme.text.values()):
            return theme.questions
    return ()


def suggest(party: Party, match: Match, facts: Facts) -> Party:
    """Gives a match a few themes that the party has not seen, until it has seen them all."""
    themes = on_offer(party.settings, facts.themes)
    facts.dice.shuffle(themes)
    unseen = [theme for theme in themes if theme.id not in party.suggested]
    # The host's own come first, so that a handful is not lost among the packs.
    own = [theme for theme in unseen if theme.pack == OWN][: SUGGESTIONS - 1]
    picked = [*own, *(theme for theme in unseen if theme not in own)][:SUGGESTIONS]
    seen = party.suggested
    if len(picked) < SUGGESTIONS:
        picked += [theme for theme in themes if theme not in picked][: SUGGESTIONS - len(picked)]
        seen = frozenset()
    match = replace(match, suggestions=tuple(theme.title for theme in picked))
    return replace(party.with_match(match), suggested=seen | {theme.id for theme in picked})


def shuffle(context: Context, _: commands.Shuffle) -> Party:
    match, _side = context.place
    return suggest(context.party, replace(match, shuffles=match.shuffles + 1), context.facts)


def pick_packs(context: Context, command: commands.Packs) -> Party:
    packs = tuple(pack for pack in (*PACKS, OWN) if pack in command.packs)
    if set(packs) != set(command.packs):
        raise Refusal("not_allowed")
    return changed(context.party, packs=packs)


def add_themes(context: Context, command: commands.AddThemes) -> Party:
    """A theme that the party already has takes the new spelling and questions."""
    settings = context.party.settings
    themes = {each.title.lower(): each for each in settings.own_themes}
    for each in command.themes:
        questions = (read_label(text, MAX_QUESTION) for text in each.questions[:MAX_QUESTIONS])
        wording = Wording(read_label(each.title, MAX_THEME), tuple(questions))
        themes[wording.title.lower()] = wording
    if len(themes) > MAX_OWN_THEMES:
        raise Refusal("full", cause="themes", limit=MAX_OWN_THEMES)
    packs = tuple(dict.fromkeys((*settings.packs, OWN)))
    return changed(context.party, own_themes=tuple(themes.values()), packs=packs)


def clear_themes(context: Context, _: commands.ClearThemes) -> Party:
    return changed(context.party, own_themes=())


def _all_themes(settings: Settings, library: Library) -> Iterator[Theme]:
    languages = get_args(Language)
    for wording in settings.own_themes:
        yield Theme(f"{OWN} {wording.title}", OWN, dict.fromkeys(languages, wording))
    yield from library.values()
