import python from "generated:python";
import type { PyodideAPI } from "pyodide";
import type { Unpack } from "./download";

/**
 * Some versions of iOS 18 accept wasm-gc and then crash on it (pyodide/pyodide#5428). This Pyodide
 * no longer checks for them, but keeps its fallbacks, which all of Apple's engines get here.
 */
function avoidWasmGcInWebKit(): void {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  Object.assign(self, { avoidsWasmGc: true });
  // Pyodide's loader compiles one other such module, and nothing else, in this way.
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
}

/** Pyodide's loader only logs such a failure, as when memory is short, and then waits for ever. */
function failureToInstantiate(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

export async function startPython(unpack: Unpack): Promise<PyodideAPI> {
  // Pyodide can only be given these two by name, and nothing else is fetched from here on.
  self.fetch = async (url) =>
    `${url}`.endsWith(".wasm")
      ? new Response(await unpack("interpreter"), {
          headers: { "Content-Type": "application/wasm" },
        })
      : new Response(await unpack("library"));
  const script = new Blob([await unpack("script")], { type: "text/javascript" });
  avoidWasmGcInWebKit();
  const { loadPyodide } = await import("pyodide");
  const failure = failureToInstantiate();
  const loading = loadPyodide({
    createPyodideModule: (await import(URL.createObjectURL(script))).default,
    indexURL: new URL(".", location.href).href,
    lockFileContents: JSON.stringify(python.lockFile),
  });
  const [pyodide, packages] = await Promise.all([
    Promise.race([loading, failure]),
    unpack("packages"),
  ]);
  pyodide.unpackArchive(packages, "zip");
  return pyodide;
}
