"""The themes on offer at a party: the packs that the host picked, and the host's own."""

from itertools import filterfalse
from random import Random

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.settings import changed
from party.room.state import Match, Party, Settings
from party.room.theme_index import index_of
from party.room.themes import MAX_OWN_THEMES, OWN, PACKS, Library, Theme, Wording, check
from party.room.values import replace

SUGGESTIONS = 3


def on_offer(settings: Settings, library: Library) -> list[Theme]:
    index = index_of(settings, library)
    return [index.by_id[each] for each in index.ids_in(*settings.packs)]


def every_theme(settings: Settings, library: Library) -> list[Theme]:
    """Those of every pack that the host could pick, picked or not."""
    index = index_of(settings, library)
    return [index.by_id[each] for each in index.ids_in(OWN, *PACKS)]


def suggest(party: Party, match: Match, facts: Facts) -> Party:
    """Gives a match a few themes that the party has not seen, until it has seen them all."""
    index, packs = index_of(party.settings, facts.themes), party.settings.packs
    seen = party.suggested
    if party.evening:
        return _suggest_unplayed(party, match, index.ids_in(*party.evening.packs), facts)
    own = _leaving_out(seen, index.ids_in(OWN)) if OWN in packs else []
    others = _leaving_out(seen, index.ids_in(*(pack for pack in packs if pack != OWN)))
    # The host's own come first, so that a handful is not lost among the packs.
    picked = _topped_up([], own, SUGGESTIONS - 1, facts.dice)
    picked = _topped_up(picked, own + others, SUGGESTIONS, facts.dice)
    if len(picked) < SUGGESTIONS:
        picked = _topped_up(picked, index.ids_in(*packs), SUGGESTIONS, facts.dice)
        seen = frozenset()
    match = replace(match, suggestions=tuple(index.by_id[each].title for each in picked))
    return replace(party.with_match(match), suggested=seen.union(picked))


def _suggest_unplayed(party: Party, match: Match, ids: list[str], facts: Facts) -> Party:
    """Themes that this laptop has played come back only when the others have run out."""
    picked = _topped_up([], _leaving_out(party.played, ids) or ids, SUGGESTIONS, facts.dice)
    themes = map(index_of(party.settings, facts.themes).by_id.__getitem__, picked)
    return party.with_match(replace(match, suggestions=tuple(theme.title for theme in themes)))


def fresh_theme(party: Party, packs: tuple[str, ...], facts: Facts) -> tuple[Party, Theme]:
    """One that this laptop has not played, or failing that one that this party has not seen."""
    index = index_of(party.settings, facts.themes)
    ids = index.ids_in(*packs)
    unseen = _leaving_out(party.suggested, ids)
    theme = index.by_id[facts.dice.choice(_leaving_out(party.played, unseen) or unseen or ids)]
    return replace(party, suggested=party.suggested | {theme.id}), theme


def note_as_played(party: Party, title: str, facts: Facts) -> Party:
    theme = index_of(party.settings, facts.themes).titled(title)
    if theme is None or theme.id in party.played:
        return party
    return replace(party, played=party.played | {theme.id})


def is_the_hosts(party: Party, title: str, facts: Facts) -> bool:
    """Whether a theme came with the game or from the host, and not from a guest."""
    known = index_of(party.settings, facts.themes).titled(title)
    return known is not None or title == party.settings.theme


def shuffle(context: Context, _: commands.Shuffle) -> Party:
    match, _side = context.place
    return suggest(context.party, replace(match, shuffles=match.shuffles + 1), context.facts)


def pick_packs(context: Context, command: commands.Packs) -> Party:
    packs = tuple(pack for pack in (*PACKS, OWN) if pack in command.packs)
    if set(packs) != set(command.packs):
        raise Refusal("not_allowed")
    return changed(context.party, packs=packs)


def add_themes(context: Context, command: commands.AddThemes) -> Party:
    """A theme that the party already has takes the new spelling, and any new questions."""
    settings = context.party.settings
    themes = {each.title.lower(): each for each in settings.own_themes}
    for each in map(check, command.themes):
        before = themes.get(each.title.lower(), each)
        themes[each.title.lower()] = Wording(each.title, each.questions or before.questions)
    if len(themes) > MAX_OWN_THEMES:
        raise Refusal("full", cause="themes", limit=MAX_OWN_THEMES)
    packs = tuple(dict.fromkeys((*settings.packs, OWN)))
    return changed(context.party, own_themes=tuple(themes.values()), packs=packs)


def remove_theme(context: Context, command: commands.RemoveTheme) -> Party:
    own = context.party.settings.own_themes
    rest = tuple(each for each in own if each.title != command.theme)
    if len(rest) == len(own):
        raise Refusal("stale")
    return changed(context.party, own_themes=rest)


def clear_themes(context: Context, _: commands.ClearThemes) -> Party:
    return changed(context.party, own_themes=())


def _leaving_out(seen: frozenset[str], ids: list[str]) -> list[str]:
    return list(filterfalse(seen.__contains__, ids))


def _topped_up(picked: list[str], ids: list[str], count: int, dice: Random) -> list[str]:
    """Those picked, and others at random to make up the count, as far as there are any."""
    drawn = dice.sample(ids, min(count, len(ids)))
    return [*picked, *(each for each in drawn if each not in picked)][:count]
