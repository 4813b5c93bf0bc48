"""What `OtherPython` starts. It must stay readable to Python 3.9 with NumPy 1."""

import io
import os
import pickle
import runpy
import sys
from typing import Any

import numpy as np

_PROTOCOL = 4


class NotCarried(TypeError):
    pass


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """NumPy's own pickles name modules that its other versions lack."""
        if not isinstance(value, (np.ndarray, np.generic)):
            return NotImplemented
        if value.dtype.type.__module__ != "numpy":
            raise NotCarried(f"{value.dtype} cannot be passed to another Python")
        if value.dtype.hasobject:
            state = value.shape, np.dtype(object), False, value.ravel().tolist()
            return np.ndarray, (0,), state
        return np.ndarray, (value.shape, value.dtype.str, bytearray(value.tobytes()))


def packed(message: Any) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer, _PROTOCOL).dump(message)
    return buffer.getvalue()


def main(file: str) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what the runtime prints must not reach the replies
    runtime = None
    while requests.peek(1):
        method, arguments = pickle.load(requests)
        try:
            if runtime is None:
                runtime, result = runpy.run_path(file)[method](*arguments), None
            else:
                result = getattr(runtime, method)(*arguments)
            reply = packed((None, result))
        except Exception as error:
            reply = packed((f"{type(error).__name__}: {error}", None))
        replies.write(reply)
        replies.flush()


if __name__ == "__main__":
    main(sys.argv[1])
