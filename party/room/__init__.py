"""The party around the paper game. Like `party.game`, it is handed its time and its dice."""
