"""Runs code that may crash or hang in a child process."""
