"""The checks of one app against its policy, and what they share."""
