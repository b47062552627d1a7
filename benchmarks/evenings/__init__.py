"""Simulated guests play whole evenings through the real rules: `python -m benchmarks.evenings`.

`habits.py` has everything that is assumed about people, and `targets.py` what is asked of an
evening. docs/evening-simulation.md has both in words, with the results.
"""
