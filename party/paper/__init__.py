"""What is set with Typst: the game to print, an album's book, and an entry's picture for a chat.

A module gathers the data for each, and the template of the same name in `templates/` lays it out.
Typst holds on to a core and to much memory, so the server calls these in worker processes.
"""

PAPERS = ("a4", "letter")
