"""Pretend guests, for the rehearsal and the simulation. Each activity says how they play it."""
