"""For a device with no connection: checks go out as files, and its outputs come back as files."""
