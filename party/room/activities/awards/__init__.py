"""An evening's close: the room's vote on its phrases, and the awards."""
