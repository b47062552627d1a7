"""Everything between the party and the network."""
