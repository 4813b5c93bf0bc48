"""The static dashboard: the runs under a folder in, pages out."""
