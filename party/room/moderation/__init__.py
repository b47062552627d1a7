"""A moderated party, in which what guests type for others to see waits for the host.

A waiting text is only in the record, or in a phrase that is secret anyway, so no view can show it.
`record.py` takes texts in, `verdicts.py` has the host's answers, and `switch.py` turns it all on.
"""
