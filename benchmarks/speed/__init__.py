"""How fast a party is, beside a bare relay and boardgame.io. See docs/speed.md."""
