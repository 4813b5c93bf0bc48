"""The ONNX cases on tract."""

import os
import re

import tract

from conformance import Model, Runner, Unsupported

os.environ["RUST_BACKTRACE"] = "0"  # it would bury each message
GAPS = "Unimplemented|Unknown DatumType|(Un|not )supported|(be|as|is|Expect) (a )?const|is variable"


def call(function):
    try:
        return function()
    except tract.TractError as error:
        raise (Unsupported if re.search(GAPS, str(error)) else RuntimeError)(error) from error


class Tract(Runner):
    def versions(self):
        return {"tract": tract.version()}

    def compile(self, model: Model):
        plan = call(lambda: tract.onnx().load(str(model.path)).into_model().into_runnable())
        return lambda inputs: call(lambda: [y.to_numpy() for y in plan.run([*inputs.values()])])
