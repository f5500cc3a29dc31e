"""What the data means, before any sentence is made of it."""
