import python, { type Archive } from "generated:python";
import { loadPyodide, type PyodideAPI } from "pyodide";

export async function startPython(archives: Record<Archive, Blob>): Promise<PyodideAPI> {
  const urls: string[] = [];
  const urlOf = (archive: Archive, type: string) => {
    urls.push(URL.createObjectURL(new Blob([archives[archive]], { type })));
    return urls.at(-1) ?? "";
  };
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
