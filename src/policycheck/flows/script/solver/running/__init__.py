"""Runs the code that is read."""
