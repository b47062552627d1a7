"""A circle's life: how it opens, goes from phase to phase, loses players and closes."""

from party.game.alphabet import HIDDEN
from party.game.duel import Sheet
from party.game.refusal import Refusal
from party.game.solo import Solo
from party.room.activities.circle import commands, order
from party.room.activities.circle.base import circle_of, find, present, to_come, written
from party.room.activities.circle.points import earnings, gains
from party.room.activities.circle.state import SECONDS, Circle, Phase
from party.room.activities.state import FLOOR
from party.room.activities.writing import is_ready, most_on_one_phone
from party.room.album import keeping
from party.room.context import Context, Facts
from party.room.labels import MAX_THEME, read_label
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.people import scores
from party.room.people.state import Note, arrival_of
from party.room.state import Party
from party.room.themes.offers import first_question, note_as_played, questions_on
from party.room.values import replace, without

FEWEST_PEOPLE = 3
FEWEST_PHRASES = 2
# More than any party has guests.
_MOST_PHRASES = 1000


def may_open(context: Context) -> bool:
    """The host may open one in free play, with three free guests, asleep or not."""
    party = context.party
    if not context.actor.host or party.floor or party.act_spec or party.settings.podium:
        return False
    return len(present(party)) >= FEWEST_PEOPLE


def open_circle(context: Context, command: commands.OpenCircle) -> Party:
    facts, theme = context.facts, read_label(command.theme, MAX_THEME)
    if command.phrases is not None and command.phrases < 1:
        raise Refusal("malformed")
    party, number = context.party.numbered("circle")
    questions = questions_on(party, theme, facts)
    circle = Circle(id=f"c{number}", since=facts.now, theme=theme, questions=questions)
    limit = command.phrases and min(command.phrases, _MOST_PHRASES)
    return start(party, replace(circle, limit=limit, quick=command.quick), facts)


def start(party: Party, circle: Circle, facts: Facts) -> Party:
    return _tell_members(note_as_played(party, circle.theme, facts), None).with_state(circle)


def may_close(context: Context) -> bool:
    return context.actor.host and find(context.party) is not None


def close_circle(context: Context, _: commands.CloseCircle) -> Party:
    return close(context.party, "circle_over", context.facts)


def move_on(context: Context, _: commands.CircleNext) -> Party:
    return end_phase(context.party, context.facts)


def end_phase(party: Party, facts: Facts) -> Party:
    circle = circle_of(party)
    match circle.phase:
        case "writing" if _has_too_few_phrases(party):
            # The room is told that nobody saw any, so none goes in the album unless asked again.
            unasked = (replace(w, keeping="no") for w in written(party).values() if not w.sent_in)
            return close(party.with_contributions(*unasked), "circle_empty", facts)
        case "writing" | "story":
            return next_phrase(party, facts)
        case "solving":
            return _start_vote(party, facts)
        case "voting":
            return _start_story(party, facts)


def close(party: Party, note: Note, facts: Facts) -> Party:
    return hand_back(_tell_members(party, note), facts).without_state(FLOOR)


def hand_back(party: Party, facts: Facts) -> Party:
    """Lets authors keep the phrases that did not come up, and tells them. They stay secret."""
    circle = find(party)
    # An evening has a later act for what was sent in.
    unplayed = [each for each in written(party).values() if not (each.is_over or each.sent_in)]
    sealed = [each for each in unplayed if is_ready(party, each)]
    was_under_way = party.act_spec or (circle and circle.number)
    for each in sealed:
        is_kept = each.keeping == "asked"
        if (author := party.players.get(each.author)) and (was_under_way or is_kept):
            note: Note = "not_played_but_kept" if is_kept else "not_played"
            party = party.with_players(author.told_of(note))
    party = keeping.offer(party, sealed, facts, came_up=False)
    unoffered = (each.id for each in unplayed if not party.contributions[each.id].is_over)
    return party.without_contributions(*unoffered)


def withdraw(party: Party, circle: Circle, player: str, facts: Facts) -> Party:
    """Takes out someone who was removed, and their phrase even if it is up."""
    attempts = {
        voter: replace(attempt, vote=None) if attempt.vote == player else attempt
        for voter, attempt in without(circle.attempts, player).items()
    }
    circle = replace(
        circle,
        attempts=attempts,
        passed=circle.passed - {player},
        solved=tuple(each for each in circle.solved if each != player),
        candidates=tuple(each for each in circle.candidates if each != player),
        gains=tuple(each for each in circle.gains if each.player != player),
    )
    party = party.with_state(circle)
    return next_phrase(party, facts) if circle.author == player else party


def next_holder(party: Party, after: str | None, past: frozenset[str] = frozenset()) -> str | None:
    """Who gets the bowl after that player, in the order of arrival and skipping `past`."""
    here = [player for player in present(party) if player not in past]
    later = (player for player in here if after is None or arrival_of(player) > arrival_of(after))
    return next(later, here[0] if here else None)


def _has_too_few_phrases(party: Party) -> bool:
    return order.total_with(replace(circle_of(party), limit=None), to_come(party)) < FEWEST_PHRASES


def next_phrase(party: Party, facts: Facts) -> Party:
    was, writers = circle_of(party), to_come(party)
    # Counted only here, so that someone's leaving does not tell whether the phrase up is theirs.
    total = order.total_with(was, writers)
    if was.number >= total:
        return close(party, "circle_over", facts)
    author = order.next_author(was, writers, _yet_to_tell(party, writers), total, facts.dice)
    phrase = written(party)[author].phrase
    quick = was.quick if was.next_is_quick is None else was.next_is_quick
    solo = Solo(Sheet(phrase)) if quick else Solo.start(phrase, facts.dice)
    circle = Circle(
        id=was.id,
        since=facts.now,
        theme=was.theme,
        questions=was.questions,
        limit=was.limit,
        total=total,
        honoree=was.honoree,
        senders=was.senders,
        reads_out=was.reads_out,
        hands=was.hands and {},
        senders_within=was.senders_within,
        quick=quick,
        phase="solving",
        step=was.step + 1,
        number=was.number + 1,
        played=was.played | {author},
        solo=solo,
        hidden_at_first=solo.board.count(HIDDEN),
        author=author,
        last_arrival=party.counters.player,
        holder=next_holder(party, after=was.mover),
        candidates=order.candidates(was, author, writers, facts.dice),
        twins=frozenset(p for p in writers if written(party)[p].phrase.letters == phrase.letters),
        asked=was.asked + 1 if was.number else first_question(party, was.questions),
    )
    if circle.quick:
        return _start_vote(party.with_state(circle), facts)
    return party.with_state(circle.after_a_run(facts.now))


def _yet_to_tell(party: Party, writers: list[str]) -> list[str]:
    """Those of these guests who have told no story in this evening."""
    evening = party.act_spec and party.act_spec.chapter
    tonights = (each for each in party.contributions.values() if each.chapter == evening)
    told = {each.author for each in tonights if each.status == "told"}
    return [each for each in writers if evening and each in party.players and each not in told]


def asks_the_honoree(party: Party) -> bool:
    return party.act_spec is not None and party.act_spec.honoree_name is not None


def all_have_voted(party: Party) -> bool:
    circle, here = circle_of(party), present(party)
    return bool(here) and all(circle.attempt_of(player).vote for player in here)


def _start_vote(party: Party, facts: Facts) -> Party:
    circle = circle_of(party)
    if not circle.candidates or (all_have_voted(party) and not asks_the_honoree(party)):
        return _start_story(party, facts)
    in_turn = SECONDS["vote"] * (most_on_one_phone(present(party), facts) - 1)
    return party.with_state(_enter(circle, "voting", facts).waiting_for("vote", facts.now, in_turn))


def _start_story(party: Party, facts: Facts) -> Party:
    circle = _enter(circle_of(party), "story", facts)
    won = gains(circle) if scores.are_kept(party) else ()
    party = scores.add_to_the_standings(party, {gain.player: gain.points for gain in won})
    for merit, points in earnings(circle).items():
        party = scores.earn(party, merit, points)
    for gain in won:
        scored = Item(gain.player, "circle", str(gain.points), circle.theme, "points")
        party = record.note(party, scored, facts)
    party = keeping.offer(party, [written(party)[circle.author or ""]], facts, came_up=True)
    circle = replace(circle, anyone_may_end=circle.author in circle.senders)
    return party.with_state(replace(circle, gains=won, story_began=facts.now))


def _enter(circle: Circle, phase: Phase, facts: Facts) -> Circle:
    circle = replace(circle, wait=None, deadline=None, holder=None)
    return replace(circle, phase=phase, step=circle.step + 1, since=facts.now)


def _tell_members(party: Party, note: Note | None) -> Party:
    """Gives the circle's guests a note, and cancels their requests for duels."""
    members = (each for each in party.players.values() if not each.match)
    return party.with_players(*(each.at_rest(note) for each in members))
