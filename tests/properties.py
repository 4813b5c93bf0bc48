"""What the property tests share."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def same(a, b):
    """Bit for bit."""
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(same, a, b))
    if not (isinstance(a, np.ndarray) and isinstance(b, np.ndarray)):
        return a is None and b is None
    contents = np.ndarray.tolist if a.dtype == object else np.ndarray.tobytes
    return (a.dtype, a.shape, contents(a)) == (b.dtype, b.shape, contents(b))


def seeded(examples=60):
    return settings(derandomize=True, database=None, deadline=None, max_examples=examples)
