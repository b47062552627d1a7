"""Who is at the party: the roster, names, faces, seats, presence and scores."""
