"""The rehearsal: a celebration in miniature, which pretend guests play while the host watches."""
