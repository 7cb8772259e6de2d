// node compile.mjs PACKAGE ZIP: the runtime replaces each .py in the zip by its own bytecode.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

header = MAGIC_NUMBER + bytes(12)
with ZipFile("source.zip") as source, ZipFile("bytecode.zip", "w") as bytecode:
    for path in source.namelist():
        code = compile(source.read(path), path, "exec", dont_inherit=True, optimize=2)
        bytecode.writestr(path + "c", header + marshal.dumps(code))
`;

const [folder, archive] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const { PYTHONHASHSEED, PYTHONNODEBUGRANGES } = process.env;
  const env = { PYTHONHASHSEED, PYTHONNODEBUGRANGES };
  const python = await loadPyodide({ indexURL: folder, env });
  python.FS.writeFile("source.zip", readFileSync(archive));
  python.runPython(COMPILE);
  writeFileSync(archive, python.FS.readFile("bytecode.zip"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
