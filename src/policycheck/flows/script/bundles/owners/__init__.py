"""Tells the parts of a bundle that are packages from those that are the app's."""
