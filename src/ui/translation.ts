/**
 * A browser that translates the page replaces each text node with a `<font>`, and Preact would go on writing to the
 * node that is gone. So that node is put back, empty, and its translation is dropped when it changes or is removed.
 */
export function surviveTranslation(root: Node): void {
  const translations = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      for (const node of type === 'characterData' ? [target] : removedNodes) {
        if (!(node instanceof Text)) continue;
        const stale = translations.get(node);
        translations.delete(node);
        stale?.remove();
        const font = [...addedNodes, previousSibling, nextSibling].find((other) => other?.nodeName === 'FONT');
        if (stale || node.isConnected || !(font instanceof Element)) continue;
        node.data = '';
        font.before(node);
        translations.set(node, font);
      }
    }
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}
