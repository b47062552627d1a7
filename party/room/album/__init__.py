"""The album: which phrases their authors keep, and how those are arranged."""
