"""The rules for following data through code."""
