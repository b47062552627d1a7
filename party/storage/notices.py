"""What the store has to tell the host."""

from typing import Literal

Notice = Literal[
    # The party in play is the last one, resumed.
    "resumed",
    # The party is a new one with the last one's settings, as that had been idle for too long.
    "carried_over",
    # The party is a new one that is moderated, since the plan is for a class.
    "moderated",
    # The party holds a plan or themes that the host can take over.
    "leftovers",
    # The host's plan or themes could not be read, and their file was set aside.
    "plan_damaged",
    # The disk had no room to move the plan and the themes out of an earlier release's party.
    "not_moved",
    # The party is a new one, since the last one's file could not be read.
    "damaged",
    # The party's file was deleted or moved, and has been written again.
    "saved_again",
    # A party that the host asked to erase is still on the disk.
    "not_erased",
    # Moves are being refused. This one alone cannot be dismissed.
    "not_saved",
]
FileState = Literal["unread", "good", "damaged", "newer"]
