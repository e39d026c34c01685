import python, { type Archive } from "generated:python";
import type { PyodideAPI } from "pyodide";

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

export async function startPython(archives: Record<Archive, Blob>): Promise<PyodideAPI> {
  const urls: string[] = [];
  const urlOf = (archive: Archive, type: string) => {
    urls.push(URL.createObjectURL(new Blob([archives[archive]], { type })));
    return urls.at(-1) ?? "";
  };
  avoidWasmGcInWebKit();
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({
    createPyodideModule: (await import(urlOf("script", "text/javascript"))).default,
    // Pyodide adds the interpreter's name to this, which as a fragment changes nothing.
    indexURL: `${urlOf("interpreter", "application/wasm")}#/`,
    stdLibURL: urlOf("library", "application/zip"),
    lockFileContents: JSON.stringify(python.lockFile),
    packageBaseUrl: location.href,
  });
  for (const url of urls) URL.revokeObjectURL(url);
  pyodide.unpackArchive(await archives.packages.arrayBuffer(), "zip");
  return pyodide;
}
