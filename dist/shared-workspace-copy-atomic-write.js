import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);

// src/workspace/copy/atomic-write.ts
import { open, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
async function writeAtomically(path, bytes) {
  const temporary = join(dirname(path), `.${basename(path)}.ralph-new`);
  const mode = (await stat(path).catch(() => void 0))?.mode;
  await rm(temporary, { force: true });
  const file = await open(temporary, "wx");
  try {
    if (mode !== void 0) await file.chmod(mode);
    await file.writeFile(bytes);
    await file.sync();
    await rename(temporary, path);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}

export {
  writeAtomically
};
