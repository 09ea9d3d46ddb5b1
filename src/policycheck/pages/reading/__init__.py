"""Gets pages from lists, crawls, saved files and the web."""
