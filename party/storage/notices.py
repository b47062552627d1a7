"""What the store has to tell the host."""

from typing import Literal

Notice = Literal["resumed", "damaged", "not_saved"]
FileState = Literal["good", "damaged", "newer"]
