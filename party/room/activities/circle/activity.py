"""The circle, as the rest of the room knows it."""

from collections.abc import Collection, Sequence

from party.game.refusal import Refusal
from party.room.activities.base import NOBODY, Activity, ApplauseTarget, Need, Story, Turn, most_of
from party.room.activities.circle import commands as c
from party.room.activities.circle import (
    life,
    photos,
    sent_in,
    solving,
    story,
    timing,
    views,
    voting,
    writing,
)
from party.room.activities.circle.base import (
    circle_with,
    done_writing,
    find,
    find_next,
    present,
)
from party.room.activities.circle.pretend import PretendSolvers
from party.room.activities.circle.state import NEXT, Circle, NextCircle
from party.room.activities.state import ActSpec
from party.room.activities.writing import USUAL_SECONDS, WRITING_SECONDS, wait_for_the_host
from party.room.clock import Deadline
from party.room.commands import Rule
from party.room.context import Context, Facts
from party.room.people.state import Note
from party.room.state import Party
from party.room.themes.offers import topic_for
from party.room.values import replace

_ON_THE_CLOCK = {
    "writing": writing.end_when_due,
    "solving": solving.go_on,
    "voting": voting.end_when_due,
    "story": story.end_when_due,
}


class Circles(Activity[Circle]):
    states = (Circle, NextCircle)
    acts = {"circle": life.FEWEST_PEOPLE, "quick": life.FEWEST_PEOPLE, "sent_in": 0}
    steps = ("writing", "playing")
    pretend = PretendSolvers
    scenes = ("circle",)
    sections = views.SECTIONS
    additions = views.ADDITIONS
    rules = (
        Rule("write_ahead", c.WriteAhead, writing.may_write_ahead, writing.write),
        Rule("circle_write", c.CircleWrite, writing.may_write, writing.write),
        Rule("circle_pass", c.CirclePass, writing.may_write, writing.write_none),
        Rule("circle_draw", c.CircleDraw, solving.may_draw, solving.draw),
        Rule("circle_choose", c.CircleChoose, solving.may_choose, solving.choose),
        Rule("circle_guess", c.CircleGuess, solving.may_guess, solving.guess),
        Rule("circle_vote", c.CircleVote, voting.may_vote, voting.vote),
        Rule("circle_question", c.CircleQuestion, story.is_teller, story.another_question),
        Rule("circle_next", c.CircleNext, story.may_move_on, life.move_on),
        Rule("open_circle", c.OpenCircle, life.may_open, life.open_circle),
        Rule("close_circle", c.CloseCircle, life.may_close, life.close_circle),
    )

    def seconds_for(self, kind: str, size: int) -> float:
        """`size` is how many phrases there should be time for."""
        return (0 if kind == "sent_in" else USUAL_SECONDS) + timing.PHRASE_SECONDS[kind] * size

    def expect(self, party: Party, coming: ActSpec | None, facts: Facts) -> Party:
        """Lets guests write ahead for a coming circle, or returns their phrases if none comes."""
        if coming is None or coming.kind == "sent_in" or coming.is_about_photos:
            return life.hand_back(party, facts).without_state(NEXT) if find_next(party) else party
        if find_next(party):
            return party
        party, topic = topic_for(party, coming, facts)
        party, number = party.numbered("circle")
        return party.with_state(
            NextCircle(id=f"c{number}", since=0, theme=topic.title, questions=topic.questions)
        )

    def begin(self, party: Party, spec: ActSpec, facts: Facts) -> Party:
        if spec.kind == "sent_in":
            return sent_in.read_out(party, facts)
        if ahead := find_next(party):
            circle = Circle(id=ahead.id, since=0, theme=ahead.theme, questions=ahead.questions)
        else:
            # Nobody writes ahead for the shoebox, whose photos are dealt only now.
            party, number = party.numbered("circle")
            theme = facts.say(party.settings.language, "circle.photos.theme")
            circle = Circle(id=f"c{number}", since=0, theme=theme, questions=(), hands={})
        clock, quick = Deadline(facts.now, WRITING_SECONDS), spec.kind == "quick"
        circle = replace(circle, since=facts.now, quick=quick, wait="writing", deadline=clock)
        circle = replace(circle, senders=sent_in.for_a_circle(party, spec.sent_in))
        return self.settle(life.start(party.without_state(NEXT), circle, facts), facts)

    def settle(self, party: Party, facts: Facts) -> Party:
        if (circle := find(party)) is None:
            return party
        if party.act_spec and not circle.reads_out:
            circle = photos.deal(party, circle, facts)
            party = timing.fitted_to(party.with_state(circle), circle, party.act_spec, facts)
        return wait_for_the_host(party, {circle.id}, facts)

    def go_on(self, party: Party, floor: Circle, facts: Facts) -> Party:
        return _ON_THE_CLOCK[floor.phase](party, floor, facts)

    def end_step(self, party: Party, floor: Circle, facts: Facts) -> Party:
        if floor.phase != "writing":
            # A circle that is being played has steps of its own, which `circle_next` ends.
            raise Refusal("stale")
        return life.end_phase(party, facts)

    def close(self, party: Party, note: Note | None, facts: Facts) -> Party:
        return life.close(party, "circle_over", facts) if find(party) else party

    def release(self, party: Party, facts: Facts) -> Party:
        """Lets an open circle go on, but with nothing of the plan's that has not come up."""
        if (circle := find(party)) is None:
            return party
        if circle.hands is not None:
            return life.close(party, "circle_over", facts)
        heard = tuple(each for each in circle.senders if each in circle.played)
        return party.with_state(replace(circle, senders=heard))

    def see_out(self, party: Party, player: str, removed: bool, facts: Facts) -> Party:
        """Withdraws a removed guest. One who only quits leaves their phrase, try and vote."""
        circle = find(party)
        return life.withdraw(party, circle, player, facts) if circle and removed else party

    def screen(self, party: Party, facts: Facts) -> Party:
        return writing.screen(party, facts)

    def need(self, party: Party, floor: Circle, now: float) -> Need:
        """Whom the circle waits for. It must never depend on who wrote the phrase that is up."""
        here = present(party)
        if floor.phase == "writing":
            return most_of(set(here) - done_writing(party), among=here)
        if floor.phase == "voting":
            return most_of([each for each in here if not floor.attempt_of(each).vote], among=here)
        if floor.phase == "story":
            return NOBODY
        # A phrase is solved by the room, which need not stop for the last few who lack it.
        both = most_of(here, here), most_of(set(here) - set(floor.solved), here)
        return Need(here, lambda asleep: all(each.is_held_up_by(asleep) for each in both))

    def turn_of(self, context: Context) -> Turn | None:
        """A player is due only to write or to vote. Those who share a phone solve together."""
        own = views.own(context)
        if own.circle is None:
            return "due" if writing.may_write_ahead(context) and not own.ahead else None
        is_to_vote = voting.may_vote(context) and not own.circle.vote
        is_to_write = writing.may_write(context) and not own.circle.done
        return "due" if is_to_vote or is_to_write else "waiting"

    def media_on_show(self, party: Party) -> Collection[str | None]:
        circle = find(party)
        hands = circle.hands.values() if circle and circle.hands and not circle.number else ()
        return [*story.media_with(party), *(photo for hand in hands for photo in hand)]

    def stories(self, party: Party) -> Sequence[Story]:
        return story.being_told(party)

    def applause_target(self, context: Context) -> ApplauseTarget | None:
        circle = circle_with(context)
        if circle is None or circle.phase != "story":
            return None
        return ApplauseTarget([circle.author or ""], on_tv=True)
