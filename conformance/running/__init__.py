"""From case files to items, from items to verdicts, and from verdicts to results."""
