// ONNX Runtime's WebAssembly build, for `--backend=command`.
import { serve, Unsupported } from "./protocol.js";

process.env.ORT_DISABLE_TELEMETRY = "1";
const ort = await import("onnxruntime-web");
ort.env.wasm.numThreads = 1;
ort.env.logLevel = "fatal";

const ARRAYS = {
  bool: Uint8Array,
  float16: globalThis.Float16Array ?? Uint16Array,
  float32: Float32Array,
  float64: Float64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
};

// The messages by which the runtime says that it does not implement something.
const GAPS = [
  /ERROR_CODE: 9,/,
  /^unsupported (data )?type: /,
  /is under development and support for this is limited|Unsupported model IR version/,
  /ai\.onnx\.preview\S+ is not a registered function\/op/,
  /Unsupported (value attribute datatype|sparse tensor data type|pooling size)|values are unsupported/,
  /(Batchwise recurrent operations .* are|Dilation|Non per-tensor quantization is) not supported/,
  /mode only supports:|only supports spatial BN|Only 4-D or 5-D tensor|Only support GridSample/,
];

function toRuntime({ dtype, shape, data }) {
  if (dtype === "string") return new ort.Tensor(dtype, data, shape);
  if (dtype === "int4" || dtype === "uint4") {
    // One to a byte in the protocol, two in the runtime, which can return neither type.
    const packed = new Uint8Array(Math.ceil(data.length / 2));
    data.forEach((nibble, i) => (packed[i >> 1] |= nibble << (4 * (i & 1))));
    return new ort.Tensor(dtype, packed, shape);
  }
  if (!ARRAYS[dtype]) throw new Unsupported(`the JavaScript API has no ${dtype}`);
  return new ort.Tensor(dtype, new ARRAYS[dtype](data.buffer), shape);
}

function fromRuntime({ type: dtype, dims: shape, data }) {
  if (dtype === "string") return { dtype, shape, data };
  return { dtype, shape, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
}

function declined(error) {
  throw GAPS.some((gap) => gap.test(error?.message)) ? new Unsupported(error.message) : error;
}

let session, outputNames;

async function compile(request) {
  await session?.release();
  session = undefined;
  request.word(); // the format
  const model = request.block();
  request.list(() => request.text()); // the names of the inputs
  outputNames = request.list(() => request.text());
  session = await ort.InferenceSession.create(model, { logSeverityLevel: 4 }).catch(declined);
  if (![...session.inputMetadata, ...session.outputMetadata].every((value) => value.isTensor)) {
    throw new Unsupported("the JavaScript API carries only tensors");
  }
  return [];
}

async function run(request) {
  const feeds = request.list(() => [request.text(), toRuntime(request.tensor())]);
  const outputs = await session.run(Object.fromEntries(feeds)).catch(declined);
  return outputNames.map((name) => fromRuntime(outputs[name]));
}

const greeting = [
  "formats onnx",
  `version onnxruntime-web ${ort.env.versions.web}`,
  `version node ${process.versions.node}`,
  "device WebAssembly",
];
await serve(greeting, { compile, run });
