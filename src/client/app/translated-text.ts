/*
 * A browser's translator replaces, merges and rewrites the text nodes that React keeps hold of. React would then throw
 * when it removes one, and update others that are no longer shown. So an element gets its own text back just before
 * React changes it, and the translator, which watches the page, translates the new text.
 */

/** All that React calls or sets to change what an element holds. */
const CHANGES = ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent'];

/** For each translated element, and each text node that it had, what undoes the translation. */
const restorers = new WeakMap<Node, () => void>();

/** Since the last records came: what the page's scripts have changed, and whether a translator was among them. */
const changedByPage = new Set<unknown>();
let isTranslating = false;

const observer = new MutationObserver(noteTranslations);

/** React holds a text node only if it has siblings. An element's only text it sets anew each time. */
function isHeldText(node: Node): boolean {
  return node instanceof Text && Object.keys(node).some((key) => key.startsWith('__reactFiber$'));
}

/** An element's children, and the text of any that were rewritten, as they were before these records. */
function stateBefore(parent: Node, records: MutationRecord[]): [children: Node[], texts: Map<Node, string>] {
  let children: Node[] = [...parent.childNodes];
  const texts = new Map<Node, string>();
  for (const { target, oldValue, addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    if (oldValue !== null) texts.set(target, oldValue);
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(children.findIndex((child) => child === previousSibling) + 1, 0, ...removedNodes);
  }
  return [children, texts];
}

function keepRestorer(parent: Node, records: MutationRecord[]): void {
  const [children, texts] = stateBefore(parent, records);
  const keys = [parent, ...children.filter((child) => child instanceof Text)];
  const restore = (): void => {
    for (const key of keys) restorers.delete(key);
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    children.forEach((child, at) => {
      if (child instanceof Text) child.data = texts.get(child) ?? child.data;
      // One that is in its place stays there, since a move would lose its focus.
      if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
    });
    observer.takeRecords();
  };
  for (const key of keys) restorers.set(key, restore);
}

function noteTranslations(records: MutationRecord[]): void {
  const isTranslated = (node: Node): boolean =>
    isHeldText(node) && (isTranslating || !changedByPage.has(node));
  for (const { target, removedNodes } of records) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (parent && !restorers.has(parent) && [target, ...removedNodes].some(isTranslated))
      keepRestorer(parent, records);
  }
  changedByPage.clear();
  isTranslating = false;
}

function beforeChange(node: Node, given: unknown[]): void {
  // Most translators are out of the page's reach. One that runs as a script of the page is known by its <font>.
  isTranslating ||=
    node.isConnected && given.some((each) => each instanceof Element && each.localName === 'font');
  if (!isTranslating && restorers.has(node)) {
    noteTranslations(observer.takeRecords());
    restorers.get(node)?.();
  }
  for (const each of [node, given[0]]) if (each instanceof Text) changedByPage.add(each);
}

/** Keeps the page working, and its text current, while a browser translates it. Call it before React starts. */
export function allowTranslation(): void {
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  for (const name of CHANGES) {
    const descriptor: Partial<Record<'set' | 'value', (...given: unknown[]) => unknown>> =
      Object.getOwnPropertyDescriptor(Node.prototype, name) ?? {};
    const part = descriptor.set ? 'set' : 'value';
    Object.defineProperty(Node.prototype, name, {
      [part](this: Node, ...given: unknown[]) {
        beforeChange(this, given);
        return descriptor[part]?.apply(this, given);
      },
    });
  }
}
