"""The TensorFlow cases on Arm NN, from Debian's packages.

apt-get install python3-pyarmnn libarmnn-cpuref-backend22 libarmnntfliteparser22
"""

import re
import sys

from conformance_runners.tflite import TfliteRunner

from conformance import Model, Unsupported

# A virtual environment does not see Debian's modules, and should see no other of them.
sys.path.append("/usr/lib/python3/dist-packages")
try:
    import pyarmnn as ann
finally:
    sys.path.pop()

GAPS = re.compile(
    r"[Uu]nsupported|not supported|only supports|MaxNumOfTensorDimensions"
    r"|Operator code . is out of range"  # an op that is newer than the parser
)


class ArmNn(TfliteRunner):
    static_shapes = True

    def __init__(self, device: str = "CpuRef"):
        self.device = device
        self.runtime = ann.IRuntime(ann.CreationOptions())
        found = sorted(map(str, self.runtime.GetDeviceSpec().GetSupportedBackends()))
        if device not in found:
            raise ValueError(f"Arm NN has no backend {device} here, only {found}")

    def versions(self):
        return {"armnn": ann.GetVersion(), **super().versions()}

    def load(self, model: Model):
        try:
            parser = ann.ITfLiteParser()
            network = parser.CreateNetworkFromBinaryFile(str(model.path))
            devices = [ann.BackendId(self.device)], self.runtime.GetDeviceSpec()
            optimized, _ = ann.Optimize(network, *devices, ann.OptimizerOptions())
            names = parser.GetSubgraphInputTensorNames(0), parser.GetSubgraphOutputTensorNames(0)
            fed = [parser.GetNetworkInputBindingInfo(0, name) for name in names[0]]
            read = [parser.GetNetworkOutputBindingInfo(0, name) for name in names[1]]
            outputs = ann.make_output_tensors(read)
        except (RuntimeError, ValueError) as error:
            if GAPS.search(str(error)):
                raise Unsupported(str(error)) from error
            raise

        def run(inputs):  # called once, with static shapes: LoadNetwork uses `optimized` up
            feeds = ann.make_input_tensors(fed, [x.copy() for x in inputs.values()])
            loaded, _ = self.runtime.LoadNetwork(optimized)
            try:
                self.runtime.EnqueueWorkload(loaded, feeds, outputs)
            finally:
                self.runtime.UnloadNetwork(loaded)
            return ann.workload_tensors_to_ndarray(outputs)

        return run
