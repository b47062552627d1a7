"""The SALOMÉ party server. docs/architecture.md is the map, and says what is public."""
