"""Duels between two sides: on the stage, at tables, and as the rounds of an evening."""
