"""Trains the page classifier on a user's web directory."""
