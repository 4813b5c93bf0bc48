"""The part that runs in Debian's own Python, which Arm NN's bindings are built for."""

import pyarmnn as ann


class Runtime:
    def __init__(self, device):
        self.device = device
        self.runtime = ann.IRuntime(ann.CreationOptions())
        found = sorted(map(str, self.runtime.GetDeviceSpec().GetSupportedBackends()))
        if device not in found:
            raise ValueError(f"Arm NN has no backend {device} here, only {found}")

    def version(self):
        return ann.GetVersion()

    def load(self, path):
        parser = ann.ITfLiteParser()
        network = parser.CreateNetworkFromBinaryFile(path)
        devices = [ann.BackendId(self.device)], self.runtime.GetDeviceSpec()
        self.optimized, _ = ann.Optimize(network, *devices, ann.OptimizerOptions())
        names = parser.GetSubgraphInputTensorNames(0), parser.GetSubgraphOutputTensorNames(0)
        self.fed = [parser.GetNetworkInputBindingInfo(0, name) for name in names[0]]
        read = [parser.GetNetworkOutputBindingInfo(0, name) for name in names[1]]
        self.outputs = ann.make_output_tensors(read)

    def run(self, *arrays):  # called once, with static shapes: LoadNetwork uses `optimized` up
        feeds = ann.make_input_tensors(self.fed, list(arrays))
        loaded, _ = self.runtime.LoadNetwork(self.optimized)
        try:
            self.runtime.EnqueueWorkload(loaded, feeds, self.outputs)
        finally:
            self.runtime.UnloadNetwork(loaded)
        return ann.workload_tensors_to_ndarray(self.outputs)
