"""Set-up for every pytest run in the checkout."""

import os

# Tests may import a runtime directly, and these must be set before it is.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["CI"] = "true"
