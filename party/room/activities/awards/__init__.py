"""An evening's close: a last chance to keep a phrase, the room's vote, and the awards."""
