"""A step for each format, which takes a file there from the one before."""
