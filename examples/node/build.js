// Bundles the plugin, its libraries and the protocol into one file, since a
// confined plugin can read nothing that lies beside it.
//
// Usage: node build.js [OUTPUT]
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");
const protobuf = require("protobufjs");

const outfile = process.argv[2] ?? path.join(__dirname, "puzzlebox-plugin-collatz");
const schema = protobuf.loadSync(path.join(__dirname, "../../sdk/protocol/puzzlebox.proto"));

esbuild.buildSync({
  stdin: { contents: `require("./plugin.js").serve(${JSON.stringify(schema)});`, resolveDir: __dirname },
  banner: { js: "#!/usr/bin/env node" },
  bundle: true,
  platform: "node",
  outfile,
});
fs.chmodSync(outfile, 0o755);
