"""Themes: what one is, and which of them a party is offered."""
