// A puzzlebox plugin with no SDK: only the five required calls, as
// docs/protocol.md describes them. It counts the Collatz steps from N down to 1.
"use strict";

const path = require("node:path");
const grpc = require("@grpc/grpc-js");
const loader = require("@grpc/proto-loader");

/** @typedef {{handle: number, input: string, count: number}} Request */

/** The present value of each run, and its steps, by handle. @type {Map<number, {n: number, steps: number}>} */
const runs = new Map();

/** @param {number} handle */
function find(handle) {
  const run = runs.get(handle);
  if (!run) throw new Error(`no run has the handle ${handle}`);
  return run;
}

/**
 * Returns a Problem that points at an index of the input.
 * @param {string} input
 * @param {number} index
 * @param {string} message
 */
function problem(input, index, message) {
  const lines = input.slice(0, index).split("\n");
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1, message };
}

/** @type {Record<string, (request: Request) => object>} */
const calls = {
  Describe: () => ({
    name: "collatz",
    title: "Halve it, or triple it and add one",
    rules: "# Collatz\n\nGiven N, from 1 to 1000000, print the steps that take it to 1.\n",
    examples: [{ name: "1", input: "6\n", output: "8\n" }],
  }),

  Parse({ handle, input }) {
    const [first, second] = input.matchAll(/\S+/g);
    const n = /^\d+$/.test(first?.[0] ?? "") ? Number(first[0]) : 0;
    if (n < 1 || n > 1e6) {
      return { error: problem(input, first?.index ?? 0, `N: got ${first?.[0] ?? "nothing"}, want 1 to 1000000`) };
    }
    if (second) {
      return { error: problem(input, second.index, `after N: got ${second[0]}, want the end of the input`) };
    }
    runs.set(handle, { n, steps: 0 });
    return {};
  },

  Step({ handle, count }) {
    const run = find(handle);
    let moved = 0;
    for (; moved < count && run.n > 1; moved++) {
      run.n = run.n % 2 ? 3 * run.n + 1 : run.n / 2;
    }
    run.steps += moved;
    return { moved };
  },

  Render({ handle }) {
    const { n, steps } = find(handle);
    const bits = [...n.toString(2)];
    const cells = bits.map((text, col) => ({ col, text, color: text === "1" ? "COLOR_BLUE" : "COLOR_PLAIN" }));
    return {
      caption: `The number is ${n}.`,
      figures: [{ name: "steps", value: String(steps) }],
      panels: [{ title: "in binary", rows: 1, cols: bits.length, cells }],
    };
  },

  Result: ({ handle }) => ({ result: String(find(handle).steps) }),
};

/**
 * Serves the calls, and prints the handshake once it is listening.
 * @param {Parameters<typeof loader.fromJSON>[0]} schema puzzlebox.proto, as JSON
 */
exports.serve = function (schema) {
  const folder = process.env.PLUGIN_UNIX_SOCKET_DIR;
  if (process.env.PUZZLEBOX_PLUGIN !== "parse-step-render-result" || !folder) {
    console.error("This is a plugin for puzzlebox, which starts it.");
    process.exit(2);
  }
  process.stdin.on("end", () => process.exit(1)).resume(); // the host is gone

  /** @type {grpc.UntypedServiceImplementation} */
  const handlers = {};
  for (const [name, call] of Object.entries(calls)) {
    /** @type {grpc.handleUnaryCall<Request, object>} */
    const handler = ({ request }, reply) => reply(null, call(request));
    handlers[name] = handler;
  }
  const server = new grpc.Server({ "grpc.max_receive_message_length": 128 << 20 });
  const service = loader.fromJSON(schema, { defaults: true })["puzzlebox.v1.Puzzle"];
  server.addService(/** @type {loader.ServiceDefinition} */ (service), handlers);

  const socket = path.join(folder, "plugin.sock");
  server.bindAsync(`unix:${socket}`, grpc.ServerCredentials.createInsecure(), (error) => {
    if (error) throw error;
    console.log(`1|1|unix|${socket}|grpc`);
  });
};
