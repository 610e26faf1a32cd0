import { type Document, isMap, isScalar, isSeq, parseDocument, type YAMLSeq } from 'yaml';
import type { Gate } from '../../config/detect/gates.ts';
import { GATE_TIMEOUT_SECONDS } from '../../config/schema/config.ts';

/** A new command for a gate or for the set-up. An empty one drops it. */
export interface GateEdit {
  gate: number | 'setup';
  command: string;
}

/** The config with these edits. `gates` are those in force, which are written out if the config does not list them. */
export function withGateEdits(config: string, gates: readonly Gate[], edits: readonly GateEdit[]): Document {
  const document: Document = parseDocument(config);
  // The last first, so that dropping one does not move those that are still to be edited.
  for (const { gate, command } of edits.toReversed()) {
    if (gate === 'setup') setText(document, ['setup'], command);
    else if (command === '') drop(gateList(document, gates), gate);
    else {
      const isMapping = isMap(gateList(document, gates).items[gate]);
      setText(document, isMapping ? ['gates', gate, 'command'] : ['gates', gate], command);
    }
  }
  return document;
}

function gateList(document: Document, gates: readonly Gate[]): YAMLSeq {
  const listed = document.get('gates', true);
  if (isSeq(listed)) return listed;
  const written = gates.map(({ name, command, cwd, timeoutSeconds }) => ({
    name: name === command ? undefined : name,
    command,
    cwd,
    timeout_seconds: timeoutSeconds === GATE_TIMEOUT_SECONDS ? undefined : timeoutSeconds,
  }));
  const list = document.createNode(written);
  document.set('gates', list);
  return list;
}

function drop(list: YAMLSeq, index: number): void {
  list.delete(index);
  // The parser gives the first item's comment to the list.
  if (index === 0) list.commentBefore = null;
  if (list.items.length === 0) list.flow = true;
}

/** An existing value keeps its comments, and its quotes unless it was a block that is now one line. */
function setText(document: Document, path: (string | number)[], text: string): void {
  document.setIn(path, text);
  const node = document.getIn(path, true);
  if (isScalar(node) && node.type?.startsWith('BLOCK') && !text.includes('\n')) node.type = 'PLAIN';
}
