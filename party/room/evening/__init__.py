"""An evening that runs itself. docs/evening.md has its rules in words.

`planning.py` makes the programme, a list of acts, and `running.py` hands each to its activity.
"""
