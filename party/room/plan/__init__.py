"""The host's plan for an evening: how it is checked, edited and started.

It belongs to the laptop and not to a party. Start plays a copy, and only the host deletes it.
"""
