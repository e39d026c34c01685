// A browser's translator swaps text nodes for its own, and Preact would go on writing to those that
// it took out. So its changes are undone for each render, and redone where the text is the same.

import { options } from "preact";

const changes = new Map<Node, MutationRecord[]>();

function note(records: MutationRecord[]): void {
  for (const record of records)
    changes.set(record.target, [...(changes.get(record.target) ?? []), record]);
}

function swap({ target, nextSibling }: MutationRecord, out: NodeList, into: NodeList): void {
  for (const node of out) node.parentNode?.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of into) target.insertBefore(node, next);
}

const tookText = ({ removedNodes }: MutationRecord) =>
  [...removedNodes].some((node) => node instanceof Text);

const contentOf = (parent: Node) =>
  [...parent.childNodes].flatMap((node) => [node, node.nodeValue]);

function renderUntranslated(render: () => void): void {
  const before = new Map<Node, unknown[]>();
  for (const [parent, records] of changes) {
    if (!records.some(tookText)) continue;
    for (const record of [...records].reverse())
      swap(record, record.addedNodes, record.removedNodes);
    before.set(parent, contentOf(parent));
  }
  render();
  for (const [parent, records] of changes) {
    const [was, is] = [before.get(parent), contentOf(parent)];
    if (parent.isConnected && was?.length === is.length && is.every((each, at) => each === was[at]))
      for (const record of records) swap(record, record.removedNodes, record.addedNodes);
    else changes.delete(parent);
  }
}

export function allowPageTranslation(root: Node): void {
  const observer = new MutationObserver(note);
  observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      note(observer.takeRecords());
      renderUntranslated(render);
      observer.takeRecords(); // our own
    });
}
