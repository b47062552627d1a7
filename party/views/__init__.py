"""What each screen is shown: the typed sections, who gets which, and when."""
