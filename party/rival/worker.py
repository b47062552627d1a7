"""The process in which the computer thinks: a line of JSON in, a line of JSON out.

Apart from the server, it can neither see the party's state nor hold up anyone's move. It ends when
its input does, however the server ended. A question that it fails on is answered with `null`, since
ending over it would make every other duel wait for the words to load again.
"""

import os
import signal
import sys
from random import SystemRandom

import msgspec

from party.rival import suggest
from party.rival.player import ComputerPlayer
from party.room.rules import as_message
from party.views.computer import Question


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    player = ComputerPlayer(SystemRandom())
    for line in sys.stdin.buffer:
        asked = msgspec.json.decode(line, type=Question)
        sys.stdout.buffer.write(msgspec.json.encode(_answer(player, asked)) + b"\n")
        sys.stdout.buffer.flush()
        if asked.duel.phase == "writing":
            # Loads the language's words while the other side is still writing.
            suggest("_", "", asked.computer.language)


def _answer(player: ComputerPlayer, asked: Question) -> list[object] | None:
    try:
        return [as_message(command) for command in player.answer(asked)]
    except Exception:
        return None


if __name__ == "__main__":
    main()
