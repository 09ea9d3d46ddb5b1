"""Follows data along a chain of apps and devices, and checks their policies against it."""
