// The command protocol for tensors, with nothing in it of any one runtime.
import { once } from "node:events";
import { createInterface } from "node:readline";

export class Unsupported extends Error {}

class Request {
  #words;
  #next = 0;

  constructor(words) {
    this.#words = words;
  }

  word() {
    return this.#words[this.#next++];
  }

  // A count, and then as many of something.
  list(read) {
    return Array.from({ length: Number(this.word()) }, read);
  }

  block() {
    const data = Buffer.alloc(Number(this.word()));
    for (let filled = 0; filled < data.length; ) filled += data.write(this.word(), filled, "hex");
    return data;
  }

  text() {
    return this.block().toString();
  }

  // `data` holds the bytes, or the strings.
  tensor() {
    const kind = this.word();
    if (kind !== "tensor") throw new Unsupported(`only tensors can be fed, not a ${kind}`);
    const dtype = this.word();
    const shape = this.list(() => Number(this.word()));
    const length = shape.reduce((a, b) => a * b, 1);
    const data = dtype === "string" ? Array.from({ length }, () => this.text()) : this.block();
    return { dtype, shape, data };
  }
}

function tensorWords({ dtype, shape, data }) {
  const blocks = dtype === "string" ? data.map((text) => Buffer.from(text)) : [data];
  const words = blocks.map((block) => `${block.length} ${block.toString("hex")}`);
  return ["tensor", dtype, shape.length, ...shape, ...words].join(" ");
}

async function write(tag, text) {
  if (!process.stdout.write(`@${tag} ${text}\n`)) await once(process.stdout, "drain");
}

// `handlers.compile` and `handlers.run` take a Request, and give a list of tensors.
export async function serve(greeting, handlers) {
  for (const line of ["protocol 1", ...greeting, "end"]) await write("hello", line);
  let words = [];
  for await (const line of createInterface({ input: process.stdin })) {
    words.push(...(line.match(/\S+/g) ?? []));
    if (words.at(-1) !== "end") continue;
    const request = new Request(words);
    words = [];
    const [verb, tag] = [request.word(), request.word()];
    if (verb === "quit") break;
    await write(tag, await answer(handlers[verb], request));
  }
  process.exit(0);
}

async function answer(handler, request) {
  try {
    if (!handler) throw new Unsupported("an unknown request");
    const tensors = await handler(request);
    return ["ok", tensors.length, ...tensors.map(tensorWords), "end"].join(" ");
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) {
      // After a trap the runtime's memory cannot be trusted. To end is to report a crash.
      console.error(String(error));
      process.exit(1);
    }
    const status = error instanceof Unsupported ? "unsupported" : "error";
    return `${status} ${String(error?.message ?? error).replace(/\s+/g, " ")}`;
  }
}
