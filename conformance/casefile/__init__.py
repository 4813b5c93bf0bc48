"""Case files: YAML in, checked documents out."""
