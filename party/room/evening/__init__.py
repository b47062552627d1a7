"""An evening that runs itself: a programme of acts, one score, and the awards.

`planning.py` makes the programme, `running.py` takes it from act to act, and each kind of act has a
file for what happens inside it. docs/evening.md has the rules in words.
"""
