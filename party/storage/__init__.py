"""What is on disk: one SQLite file for each party, and a folder for the host's own things."""
