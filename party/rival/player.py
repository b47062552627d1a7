"""The computer as a guest: it agrees on a theme, writes, plays, and is a good sport."""

from random import Random

from party.rival import tactics
from party.rival.stock import Entry, stock
from party.rival.tactics import Message
from party.room.labels import likeness
from party.room.state import Computer
from party.themes import built_in


class ComputerPlayer:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._used: set[Entry] = set()

    def answer(self, me: Message, duel: Message, computer: Computer) -> list[Message]:
        """The commands that it sends on seeing these two sections of its view."""
        own, other = duel["sides"][me["side"]], duel["sides"][1 - me["side"]]
        actions, commands = me["actions"], []
        if "share" in actions and own["shared"] != other["shared"]:
            commands = [{"type": "share", "shared": other["shared"]}]
        elif "rematch" in actions and other["rematch"]:
            commands = [{"type": "rematch"}]
        elif "propose" in actions and duel["proposer"] != me["side"]:
            commands = self._on_the_theme(duel, computer)
        elif "write" in actions and not own["sealed"]:
            commands = self._write(duel["theme"], computer)
        elif move := tactics.move(me, duel, computer):
            commands = [move]
        return [{"duel": duel["id"], **command} for command in commands]

    def _on_the_theme(self, duel: Message, computer: Computer) -> list[Message]:
        theme = duel["theme"]
        if theme is not None and (_entries_on(theme, computer) or duel["remark"] == "no_phrase"):
            return [{"type": "accept", "theme": theme}]
        # The party's own suggestions respect the host's packs, so they come first.
        titles = [each[computer.language] for each in duel["suggestions"]]
        known = [entry for title in titles for entry in _entries_on(title, computer)]
        entry = self._pick(known if computer.level != "easy" else [], computer)
        proposal = {"type": "propose", "theme": built_in()[entry.theme].title[computer.language]}
        return (
            [proposal] if theme is None else [{"type": "remark", "remark": "no_phrase"}, proposal]
        )

    def _write(self, theme: str, computer: Computer) -> list[Message]:
        entries = _entries_on(theme, computer)
        entry = self._pick(entries, computer)
        self._used.add(entry)
        return [
            {"type": "remark", "remark": None if entries else "off_theme", "tale": entry.tale},
            {"type": "write", "phrase": entry.phrase},
        ]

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
