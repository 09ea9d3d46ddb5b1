"""Data that arrives at a sink, and who gets it."""
