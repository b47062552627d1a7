"""The SALOMÉ party server. docs/architecture.md is the map, and says what is public."""

__version__ = "0.4.0"
