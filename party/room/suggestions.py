"""The themes on offer at a party: the packs that the host picked, and the host's own."""

from collections.abc import Sequence

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.settings import changed
from party.room.state import Match, Party, Settings
from party.room.theme_deck import Deck, leaving_out, some_of
from party.room.theme_index import index_of
from party.room.themes import MAX_OWN_THEMES, OWN, PACKS, Library, Theme, Wording, check
from party.room.values import replace


def on_offer(settings: Settings, library: Library) -> list[Theme]:
    index = index_of(settings, library)
    return [index.by_id[each] for each in index.ids_in(*settings.packs)]


def every_theme(settings: Settings, library: Library) -> list[Theme]:
    """Those of every pack that the host could pick, picked or not."""
    index = index_of(settings, library)
    return [index.by_id[each] for each in index.ids_in(OWN, *PACKS)]


def suggest(party: Party, matches: Sequence[Match], facts: Facts) -> Party:
    """Gives each match a few themes that the party has not seen, until it has seen them all."""
    index = index_of(party.settings, facts.themes)
    if party.evening:
        # Themes that this laptop has played come back only when the others have run out.
        ids = index.ids_in(*party.evening.packs)
        unplayed = leaving_out(party.played, ids) or ids
        hands = [some_of(unplayed, facts.dice) for _ in matches]
    else:
        deck = Deck(index, party.settings.packs, party.suggested)
        hands = [deck.hand(facts.dice) for _ in matches]
        party = replace(party, suggested=frozenset(deck.seen))
    for match, hand in zip(matches, hands, strict=True):
        titles = tuple(index.by_id[each].title for each in hand)
        party = party.with_match(replace(match, suggestions=titles))
    return party


def fresh_theme(party: Party, packs: tuple[str, ...], facts: Facts) -> tuple[Party, Theme]:
    """One that this laptop has not played, or failing that one that this party has not seen."""
    index = index_of(party.settings, facts.themes)
    ids = index.ids_in(*packs)
    unseen = leaving_out(party.suggested, ids)
    theme = index.by_id[facts.dice.choice(leaving_out(party.played, unseen) or unseen or ids)]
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
    return suggest(context.party, [replace(match, shuffles=match.shuffles + 1)], context.facts)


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
