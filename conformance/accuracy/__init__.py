"""What the right answer is, how far from it a result may be, and whether it is."""
