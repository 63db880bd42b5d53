// Checks the JSDoc types of the given files, strictly. `tsc` itself would also report on every file that they import.
//
// usage: node check-types.js page|node FILE...

import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const [platform, ...files] = process.argv.slice(2);

/** @type {ts.CompilerOptions} */
const options = {
  strict: true,
  allowJs: true,
  checkJs: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  // A script for Node gets the browser's types too, for the functions that it has a page run.
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts", "lib.dom.asynciterable.d.ts"],
  types: platform === "node" ? ["node"] : [],
  typeRoots: [fileURLToPath(new URL("node_modules/@types", import.meta.url))],
};

// The compiler takes no file without an extension, so it is shown such a script under a longer name.
const paths = new Map(files.map((file) => [resolve(extname(file) ? file : `${file}.js`), file]));
const host = ts.createCompilerHost(options);
/** @param {string} name */
host.readFile = (name) => ts.sys.readFile(paths.get(name) ?? name);

const program = ts.createProgram([...paths.keys()], options, host);
const faults = [...paths.keys()].flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)));
process.stdout.write(ts.formatDiagnostics(faults, host));
process.exitCode = faults.length > 0 ? 1 : 0;
