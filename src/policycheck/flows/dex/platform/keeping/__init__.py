"""Data that the app puts down in one place and picks up in another."""
