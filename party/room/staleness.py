"""A command names what its sender was looking at, and does nothing if that has moved on."""

from party.game.refusal import Refusal
from party.room import commands as c
from party.room import formats
from party.room.circle.state import Circle
from party.room.context import Context
from party.room.evening.state import Evening
from party.room.labels import tidy
from party.room.state import Match


def check(context: Context, command: c.Command) -> None:
    if isinstance(command, c.InDuel):
        _check_duel(context, command)
    elif not _is_up_to_date(context, command):
        raise Refusal("stale")


def _is_up_to_date(context: Context, command: c.Command) -> bool:
    match command:
        case c.InCircle():
            return _is_current(context.party.circle, command)
        case c.InAct():
            return _is_this_act(context.party.evening, command)
        case c.GoOn(calling=calling) if calling is not None:
            call = context.party.call
            return call is not None and set(call.who) <= set(calling)
        case c.ChangeSubject(subject=subject):
            chat = context.player.chat if context.player else None
            return chat is not None and chat.topic.title == subject
    return True


def _check_duel(context: Context, command: c.InDuel) -> None:
    named = context.party.matches.get(command.duel)
    if named is None:
        raise Refusal("stale")
    # These reach beyond the duel that the actor's screen shows; `predict` checks its own.
    reaches = isinstance(command, c.Cancel | c.Predict) or (
        isinstance(command, c.Begin) and named.live
    )
    if named is not formats.shown_to(context) and not reaches:
        raise Refusal("not_allowed")
    if _is_stale(named, command):
        raise Refusal("stale")


def _is_stale(named: Match, command: c.InDuel) -> bool:
    match command:
        case c.AtStep(step=step):
            return named.duel is None or step != named.duel.step
        case c.Accept(theme=theme):
            return tidy(theme) != named.theme
        case c.Shuffle(shuffles=shuffles):
            return shuffles != named.shuffles
        case c.NextStory(teller=teller):
            return teller != named.teller
        case c.NextQuestion(asked=asked):
            return asked != named.asked
    return False


def _is_current(circle: Circle | None, command: c.InCircle) -> bool:
    if circle is None or command.circle != circle.id:
        return False
    match command:
        case c.AtTile(step=step):
            return step == circle.step
        case c.CircleNext(number=number, phase=phase):
            return (number, phase) == (circle.number, circle.phase)
        case c.CircleQuestion(number=number, asked=asked):
            return (number, asked) == (circle.number, circle.asked)
        case c.AtPhrase(number=number):
            return number == circle.number
    return True


def _is_this_act(evening: Evening | None, command: c.InAct) -> bool:
    if evening is None or command.act != evening.act:
        return False
    match command:
        case c.NextStep(step=step):
            return step == evening.step
        case c.AddTime(seconds=seconds):
            return seconds == evening.seconds
    return True
