"""From a description and a source of choices to a graph with values."""
