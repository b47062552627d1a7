"""Parties on disk: one SQLite file each, in a folder that is its owner's alone."""
