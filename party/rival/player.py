"""The computer as a guest: it agrees on a theme, writes, plays, and is a good sport."""

from random import Random

from party.rival import tactics
from party.rival.stock import Entry, stock
from party.room.activities.duels import commands as c
from party.room.commands import Command
from party.room.labels import likeness
from party.themes import built_in
from party.views.computer import Question


class ComputerPlayer:
    def __init__(self, dice: Random) -> None:
        self._dice = dice

    def answer(self, asked: Question) -> list[Command]:
        """The commands that the computer sends on seeing this view."""
        duel, actions = asked.duel, asked.actions
        if "share" in actions and asked.own.shared != asked.other.shared:
            return [c.Share(duel.id, asked.other.shared)]
        if "rematch" in actions and asked.other.rematch:
            return [c.Rematch(duel.id)]
        if "propose" in actions and duel.proposer != asked.me.side:
            return self._on_the_theme(asked)
        if "write" in actions and not asked.own.sealed:
            return self._write(asked)
        move = tactics.move(asked)
        return [move] if move else []

    def _on_the_theme(self, asked: Question) -> list[Command]:
        duel, computer, theme = asked.duel, asked.computer, asked.duel.theme
        if theme is not None and (_entries_on(theme, asked) or duel.remark == "no_phrase"):
            return [c.Accept(duel.id, theme)]
        # The party's own suggestions respect the host's packs, so they come first.
        titles = [each[computer.language] for each in duel.suggestions]
        known = [entry for title in titles for entry in _entries_on(title, asked)]
        entry = self._pick(known if computer.level != "easy" else [], asked)
        proposal = c.Propose(duel.id, built_in()[entry.theme].title[asked.language])
        return [proposal] if theme is None else [c.Remark(duel.id, "no_phrase"), proposal]

    def _write(self, asked: Question) -> list[Command]:
        duel = asked.duel
        entries = _entries_on(duel.theme or "", asked)
        entry = self._pick(entries, asked)
        remark = c.Remark(duel.id, None if entries else "off_theme", entry.tale)
        return [remark, c.Write(duel.id, entry.phrase)]

    def _pick(self, entries: list[Entry], asked: Question) -> Entry:
        """Picks one of the entries at random, or else an unused one that suits the level."""
        easy, others = asked.computer.level == "easy", _unused(asked)
        suited = [each for each in others if (built_in()[each.theme].pack == "children") == easy]
        return self._dice.choice(entries or suited or others)


def _unused(asked: Question) -> list[Entry]:
    """The stock phrases not yet played at this party, or all of them if none is left."""
    entries = stock(asked.computer.language)
    return [entry for entry in entries if entry.phrase not in asked.used] or entries


def _entries_on(title: str, asked: Question) -> list[Entry]:
    wanted = likeness(title)
    return [
        entry
        for entry in _unused(asked)
        if wanted in map(likeness, built_in()[entry.theme].title.values())
    ]
