"""Compares what an app does with what is disclosed."""
