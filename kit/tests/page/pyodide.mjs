// Serves Pyodide from node_modules, in place of its CDN.
//
// Python takes seconds to start, and the page starts it for every run. So it is started once here,
// and a worker can be given a copy of its memory, which is as clean as a new Python's.
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "../../page/node_modules/pyodide/pyodide.mjs";

export const CDN = `https://cdn.jsdelivr.net/pyodide/v${version}/full/`;

const LOADER = `
import { loadPyodide as load } from "./original.mjs";
export async function loadPyodide(options) {
  const packed = await fetch("${CDN}memory.gz");
  const memory = new Response(packed.body.pipeThrough(new DecompressionStream("gzip")));
  return load({ ...options, indexURL: "${CDN}", _loadSnapshot: await memory.arrayBuffer() });
}`;

async function startedMemory() {
  const python = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
  return gzipSync(python.makeMemorySnapshot(), { level: 1 });
}

let memory;

/** The file as the CDN has it, or undefined. */
export function originalFile(name) {
  const path = `${import.meta.dirname}/../../page/node_modules/pyodide/${name}`;
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** The same, but for a Python that has already started. */
export function startedFile(name) {
  if (name === "pyodide.mjs") return LOADER;
  if (name === "original.mjs") return originalFile("pyodide.mjs");
  if (name === "memory.gz") return (memory ??= startedMemory());
  return originalFile(name);
}
