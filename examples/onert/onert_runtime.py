"""The part that runs in a Python that onert is built for: 3.10 to 3.12."""

import os
import tempfile
from contextlib import contextmanager
from importlib.metadata import version

# Not `onert.infer`, which refuses scalars and empty tensors before the runtime sees them.
from onert.native.libnnfw_api_pybind import infer, prepare_config


@contextmanager
def explained():
    """onert's exceptions hold only a status. The cause is what it prints."""
    with tempfile.TemporaryFile() as printed:
        standard_error = os.dup(2)
        os.dup2(printed.fileno(), 2)
        try:
            yield
        except Exception as error:
            printed.seek(0)
            raise RuntimeError(
                f"{printed.read().decode(errors='replace').strip()} ({error})"
            ) from None
        finally:
            os.dup2(standard_error, 2)
            os.close(standard_error)


class Runtime:
    def version(self):
        return version("onert")

    @explained()
    def load(self, path, backends):
        self.session = infer.nnfw_session(path, backends)
        self.session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
        self.session.prepare()

    @explained()
    def run(self, *arrays):
        for index, array in enumerate(arrays):
            self.session.set_input(index, array)
        self.session.run()
        return [self.session.get_output(index) for index in range(self.session.output_size())]
