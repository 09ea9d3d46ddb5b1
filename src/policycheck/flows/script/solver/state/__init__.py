"""What a solution consists of."""
