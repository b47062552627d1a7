"""The computer as a guest: it agrees on a theme, writes, plays, and is a good sport."""

from random import Random

from party.rival import tactics
from party.rival.stock import Entry, stock
from party.room import commands as c
from party.room.labels import likeness
from party.room.state import Computer
from party.themes import built_in
from party.views import wire
from party.views.computer import Question


class ComputerPlayer:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._used: set[Entry] = set()

    def answer(self, asked: Question) -> list[c.Command]:
        """The commands that it sends on seeing this."""
        duel, actions = asked.duel, asked.me.actions
        if "share" in actions and asked.own.shared != asked.other.shared:
            return [c.Share(duel.id, asked.other.shared)]
        if "rematch" in actions and asked.other.rematch:
            return [c.Rematch(duel.id)]
        if "propose" in actions and duel.proposer != asked.me.side:
            return self._on_the_theme(duel, asked.computer)
        if "write" in actions and not asked.own.sealed:
            return self._write(duel, asked.computer)
        move = tactics.move(asked)
        return [move] if move else []

    def _on_the_theme(self, duel: wire.Duel, computer: Computer) -> list[c.Command]:
        theme = duel.theme
        if theme is not None and (_entries_on(theme, computer) or duel.remark == "no_phrase"):
            return [c.Accept(duel.id, theme)]
        # The party's own suggestions respect the host's packs, so they come first.
        titles = [each[computer.language] for each in duel.suggestions]
        known = [entry for title in titles for entry in _entries_on(title, computer)]
        entry = self._pick(known if computer.level != "easy" else [], computer)
        proposal = c.Propose(duel.id, built_in()[entry.theme].title[computer.language])
        return [proposal] if theme is None else [c.Remark(duel.id, "no_phrase"), proposal]

    def _write(self, duel: wire.Duel, computer: Computer) -> list[c.Command]:
        entries = _entries_on(duel.theme or "", computer)
        entry = self._pick(entries, computer)
        self._used.add(entry)
        remark = c.Remark(duel.id, None if entries else "off_theme", entry.tale)
        return [remark, c.Write(duel.id, entry.phrase)]

    def _pick(self, entries: list[Entry], computer: Computer) -> Entry:
        """One of these, or failing that any that suits the level; a fresh one if it can."""
        entries = entries or [
            entry
            for entry in stock(computer.language)
            if (built_in()[entry.theme].pack == "children") == (computer.level == "easy")
        ]
        return self._dice.choice([each for each in entries if each not in self._used] or entries)


def _entries_on(title: str, computer: Computer) -> list[Entry]:
    wanted = likeness(title)
    return [
        entry
        for entry in stock(computer.language)
        if wanted in map(likeness, built_in()[entry.theme].title.values())
    ]
