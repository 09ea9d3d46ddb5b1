"""The checks on where data goes."""
