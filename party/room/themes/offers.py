"""The themes on offer at a party: the packs that the host picked, and the host's own."""

from collections.abc import Iterable

from party.game.refusal import Refusal
from party.room import commands
from party.room.activities.state import ActSpec
from party.room.context import Context, Facts, in_the_room
from party.room.settings import changed
from party.room.state import Party, once_per_state
from party.room.themes.deck import Deck, leaving_out, mixed_hand
from party.room.themes.index import index_of
from party.room.themes.theme import (
    FOR_TWO,
    MAX_OWN_THEMES,
    OWN,
    PACKS,
    USUAL_PACKS,
    Library,
    Theme,
    Topic,
    Translated,
    Wording,
    check,
    topic_of,
)
from party.room.values import replace


@once_per_state
def is_just_two(party: Party) -> bool:
    """Whether two people are alone, and are neither a class nor the first of a planned party."""
    plan = party.host.plan if party.planned else None
    expects_more = party.evening is None and plan is not None and not plan.kind.is_for_two
    are_alone = len(in_the_room(party)) == len(party.players) == 2
    return are_alone and not (party.settings.moderated or expects_more)


def first_packs(party: Party) -> tuple[str, ...]:
    """The packs that ideas come from. Two people get their own, unless the host has picked any."""
    packs = party.settings.packs
    return FOR_TWO if packs == USUAL_PACKS and is_just_two(party) else packs


def on_offer(party: Party, library: Library) -> list[Theme]:
    return _of_packs(party, library, *first_packs(party), *party.settings.packs)


def every_theme(party: Party, library: Library) -> list[Theme]:
    """The themes of every pack that the host could pick, picked or not."""
    return _of_packs(party, library, *(FOR_TWO if is_just_two(party) else [OWN]), *PACKS)


def _of_packs(party: Party, library: Library, *packs: str) -> list[Theme]:
    index = index_of(party, library)
    return [index.by_id[each] for pack in dict.fromkeys(packs) for each in index.ids_in(pack)]


def deal_hands(
    party: Party, count: int, facts: Facts
) -> tuple[Party, list[tuple[Translated, ...]]]:
    """Deals `count` hands of titles that the party has not seen, until it has seen them all."""
    index = index_of(party, facts.themes)
    if party.act_spec:
        # Themes that this laptop has played come back only when the others have run out.
        ids = index.ids_in(*party.act_spec.packs)
        unplayed = leaving_out(party.host.played, ids) or ids
        own = leaving_out(party.host.played, index.own_among(party.settings.packs))
        hands = [mixed_hand(own, unplayed, facts.dice) for _ in range(count)]
    else:
        deck = Deck(index, first_packs(party), party.suggested)
        hands = [deck.hand(facts.dice) for _ in range(count)]
        party = replace(party, suggested=frozenset(deck.seen))
    return party, [tuple(index.by_id[each].title for each in hand) for hand in hands]


def topic_for(party: Party, spec: ActSpec, facts: Facts, earlier: int = 0) -> tuple[Party, Topic]:
    """An act's next theme: as planned, or else one that is new to this laptop or to this party."""
    if earlier < len(spec.topics):
        return party, spec.topics[earlier]
    index = index_of(party, facts.themes)
    ids = index.ids_in(*spec.packs)
    unseen = leaving_out(party.suggested, ids)
    theme = index.by_id[facts.dice.choice(leaving_out(party.host.played, unseen) or unseen or ids)]
    topic = topic_of(theme, party.settings.language, spec.honoree_name)
    return replace(party, suggested=party.suggested | {theme.id}), topic


def questions_on(party: Party, title: str, facts: Facts) -> tuple[Translated, ...]:
    theme = _titled(party, title, facts)
    return theme.questions if theme else ()


def first_question(party: Party, questions: tuple[Translated, ...]) -> int:
    """Where to begin asking. With no questions of its own, a theme takes the stock ones in turn."""
    return 0 if questions else sum(each.status == "told" for each in party.contributions.values())


def _titled(party: Party, title: str, facts: Facts) -> Topic | Theme | None:
    # A title with the guest of honour's name in it is in no index, nor are a plan's questions.
    topics = party.act_spec.topics if party.act_spec else ()
    planned = (each for each in topics if each.title == title)
    return next(planned, None) or index_of(party, facts.themes).titled(title)


def note_as_played(party: Party, title: str, facts: Facts) -> Party:
    theme = _titled(party, title, facts)
    if not (theme and theme.id) or theme.id in party.host.played:
        return party
    return replace(party, host=replace(party.host, played=party.host.played | {theme.id}))


def is_the_hosts(party: Party, title: str, facts: Facts) -> bool:
    """Whether a theme came with the game or from the host, and not from a guest."""
    known = index_of(party, facts.themes).titled(title)
    return known is not None or title == party.settings.theme


def pick_packs(context: Context, command: commands.Packs) -> Party:
    packs = tuple(pack for pack in (*PACKS, OWN) if pack in command.packs)
    if set(packs) != set(command.packs):
        raise Refusal("not_allowed")
    return changed(context.party, packs=packs)


def add_themes(context: Context, command: commands.AddThemes) -> Party:
    party = with_own_themes(context.party, map(check, command.themes))
    return changed(party, packs=tuple(dict.fromkeys((*party.settings.packs, OWN))))


def with_own_themes(party: Party, added: Iterable[Wording]) -> Party:
    """Adds themes to the host's. One that they already have takes the new wording."""
    themes = {each.title.lower(): each for each in party.host.themes}
    for each in added:
        before = themes.get(each.title.lower(), each)
        themes[each.title.lower()] = Wording(each.title, each.questions or before.questions)
    if len(themes) > MAX_OWN_THEMES:
        raise Refusal("full", cause="themes", limit=MAX_OWN_THEMES)
    return _with_only(party, tuple(themes.values()))


def remove_theme(context: Context, command: commands.RemoveTheme) -> Party:
    own = context.party.host.themes
    rest = tuple(each for each in own if each.title != command.theme)
    if len(rest) == len(own):
        raise Refusal("stale")
    return _with_only(context.party, rest)


def clear_themes(context: Context, _: commands.ClearThemes) -> Party:
    return _with_only(context.party, ())


def _with_only(party: Party, themes: tuple[Wording, ...]) -> Party:
    if themes == party.host.themes:
        return party
    return replace(party, host=replace(party.host, themes=themes))
