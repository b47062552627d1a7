"""The duels of a party: who plays whom, and each match from its theme to its stories."""
