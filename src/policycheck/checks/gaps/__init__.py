"""Decides which unread parts could change a result, and so are gaps."""
