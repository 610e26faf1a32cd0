// The files that gates create on the untouched base are build output, though the project may not ignore them. An agent
// that runs the gates itself leaves them too, and they must not be taken for its work.

const OUTPUTS_KEPT = 200;
/** Past this many files, a new folder is output as a whole, whatever its name. */
const MANY_FILES = 20;
/** The names in these change with the code, so the folder stands for them. */
const OUTPUT_FOLDER =
  /(^|\/)(\.[\w-]*(cache|output|tox|turbo|next|gradle)|_?build|coverage|dist|obj|out|target|__pycache__)\/$/;

/** `folders` are those that hold nothing but new files, each ending in a slash. */
export function outputsOf(files: readonly string[], folders: readonly string[]): string[] {
  const isWhole = (folder: string): boolean =>
    OUTPUT_FOLDER.test(folder) || files.filter((file) => file.startsWith(folder)).length > MANY_FILES;
  const whole = folders.slice(0, OUTPUTS_KEPT).filter(isWhole);
  return [...whole, ...files.filter((file) => !isOutput(whole, file))].slice(0, OUTPUTS_KEPT);
}

export function isOutput(outputs: readonly string[], path: string): boolean {
  return outputs.some((output) => (output.endsWith('/') ? path.startsWith(output) : path === output));
}
