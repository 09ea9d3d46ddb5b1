"""What the reports say, in whichever format."""
