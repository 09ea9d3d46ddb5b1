"""Stands in for the code that is not read: packages, the platform and templates."""
