"""The built-in backends, one module a runtime."""
