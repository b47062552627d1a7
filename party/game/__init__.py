"""The paper game. Standard library only: no clock, no I/O, and the dice are handed in."""
