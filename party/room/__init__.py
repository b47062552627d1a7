"""The evening around the duels. As pure as `party.game`: time, dice and presence are handed in."""
