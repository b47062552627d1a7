"""The circle: everyone writes, and then the whole room solves each phrase from one bowl.

A file for each phase has its commands and its timed rule. docs/evening.md has the rules in words.
"""
