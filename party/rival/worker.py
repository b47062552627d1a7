"""The process in which the computer thinks: a line of JSON in, a line of JSON out.

Apart from the server, it can neither see the party's state nor hold up anyone's move. It ends when
its input does, however the server ended.
"""

import os
import signal
import sys
from dataclasses import dataclass
from random import SystemRandom

import msgspec

from party.rival import suggest
from party.rival.player import ComputerPlayer
from party.rival.tactics import Message
from party.room.state import Computer


@dataclass(frozen=True)
class Question:
    me: Message
    duel: Message
    computer: Computer


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    rival = ComputerPlayer(SystemRandom())
    for line in sys.stdin.buffer:
        asked = msgspec.json.decode(line, type=Question)
        commands = rival.answer(asked.me, asked.duel, asked.computer)
        sys.stdout.buffer.write(msgspec.json.encode(commands) + b"\n")
        sys.stdout.buffer.flush()
        if asked.duel["phase"] == "writing":
            # Loads the language's words while the other side is still writing.
            suggest("_", "", asked.computer.language)


if __name__ == "__main__":
    main()
