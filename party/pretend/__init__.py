"""Pretend guests. They play the rehearsal, and with other habits, the simulated evenings."""
