"""A moderated party, in which what guests type for others to see waits for the host.

Moderation keeps the record and answers whether a text may be shown. Each activity acts on that.
"""
