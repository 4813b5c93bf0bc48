"""The main loop of a child process."""

import os
import pickle
import pkgutil
import sys

from conformance.backend.collector import lasting


def main(service_name: str) -> None:
    # Keep the pipes for ourselves, where nothing that a runtime prints or reads can reach them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    with lasting():
        service = pkgutil.resolve_name(service_name)
    while True:
        try:
            request = pickle.load(requests)
        except EOFError:
            return
        for reply in service(request):
            replies.write(pickle.dumps(reply, pickle.HIGHEST_PROTOCOL))
            replies.flush()


if __name__ == "__main__":
    main(sys.argv[1])
