"""The Socket.IO events that a page sends. `handlers.py` routes each to its handler."""
