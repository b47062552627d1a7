"""Plays the rehearsal: its guests are quick, and a stand-in for the host cuts the long waits."""

from party.rehearsal import script
from party.room import commands
from party.room.activities.registry import ACTIVITIES
from party.room.context import HOST, Context
from party.room.evening.state import ALBUM
from party.room.people import calls
from party.room.plan.commands import StartEvening
from party.room.plan.starting import may_start
from party.room.pretending.guests import PretendGuests
from party.room.pretending.habits import Habits, Seconds
from party.session import Session

_BRISK = Habits(
    thinking_of_a_phrase=Seconds(12, 1.15),
    a_tap=Seconds(1.4, 1.3),
    voting_for_an_author=Seconds(3.5, 1.3),
    voting_for_an_award=Seconds(3.5, 1.3),
    # The naming of its author, and then time to read what the TV asks.
    telling=Seconds(13, 1),
    typing=(0.1, 0.2),
    knowing=(0.62, 0.08),
    share_kept=1,
)
# Time enough to scan the code.
_LOBBY_SECONDS = 10
# What these steps are cut to, after the first act.
_AT_MOST = {"card": 5, "toast": 12}
# A rehearsal that is left at its album ends after this long, so that real guests can play.
_ALBUM_SECONDS = 300
_END = commands.Rehearse(rehearsing=False)


class Rehearsal(PretendGuests):
    """The guests and the host of one rehearsal. `now` is party time, so a pause holds them too."""

    session: Session

    def __init__(self, session: Session) -> None:
        language = session.party.settings.language
        self._sheets = script.sheets(language)
        seats = {each.id: each.seat for each in script.cast(language)}
        players = [each.pretend for each in ACTIVITIES]
        super().__init__(session, seats, _BRISK, session.facts.dice, players)

    def phrase_for(self, guest: str) -> str:
        return self._sheets_now()[guest].phrase

    def has_a_phrase(self, guest: str) -> bool:
        return guest in self._sheets_now()

    def photo_for(self, guest: str) -> str | None:
        sheet = self._sheets_now().get(guest)
        return sheet.photo if sheet and sheet.is_about_the_shoebox else None

    def tick(self) -> None:
        if calls.hold_on(self.party, self.session.facts):
            return
        before, self.now = self.now, self.session.facts.now
        self.react(self.now - before)
        self._illustrate()
        self.send_what_is_due()
        if command := self._from_the_host():
            self.session.run(HOST, command)

    def _sheets_now(self) -> dict[str, script.Sheet]:
        """By author, what is to be written in this act."""
        is_photos = self.party.act_spec is not None and self.party.act_spec.is_about_photos
        return {
            each.author: each for each in self._sheets if each.is_about_the_shoebox == is_photos
        }

    def _illustrate(self) -> None:
        """Each guest spends the wait after sealing on the lines and the photo of their story."""
        by_phrase = {(each.author, each.phrase): each for each in self._sheets}
        for written in self.party.contributions.values():
            if (sheet := by_phrase.get((written.author, written.text))) and self.is_new(written.id):
                self.send(sheet.author, commands.AttachNote(sheet.lines, told=written.id), after=0)
                if sheet.photo and not sheet.is_about_the_shoebox:
                    photo = commands.AttachPhoto(sheet.photo, told=written.id)
                    self.send(sheet.author, photo, after=0)

    def _from_the_host(self) -> commands.Command | None:
        party, evening, floor = self.party, self.party.evening, self.party.floor
        if evening is None or floor is None:
            is_due = self.now >= _LOBBY_SECONDS
            can_start = party.planned and may_start(Context(party, HOST, self.session.facts))
            return (StartEvening() if can_start else _END) if is_due else None
        lasted, step = self.now - floor.since, floor.step_name
        if evening.kind == ALBUM:
            return _END if lasted >= _ALBUM_SECONDS else None
        is_cut = evening.act > 0 and lasted >= _AT_MOST.get(step, float("inf"))
        return commands.NextStep(evening.act, step) if is_cut else None


class Rehearsals:
    """Gives each rehearsal that the host starts its own guests."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._current: Rehearsal | None = None
        session.listeners.append(lambda before, _: self._notice(before.rehearsal))

    def tick(self) -> None:
        if self._current:
            self._current.tick()

    def _notice(self, was_one: bool) -> None:
        if self._session.party.rehearsal != was_one:
            self._current = None if was_one else Rehearsal(self._session)
