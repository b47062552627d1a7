"""The pages, their assets and files, and the guards in front of them."""
