"""The rules for reading policies and pages."""
