type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

/** Makes an element. A string among the children is always text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? '' : String(value));
  }
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** Only for the Markdown that the server rendered. */
export function rendered(className: string, html: string): HTMLElement | undefined {
  return html ? Object.assign(element('div', { class: className }), { innerHTML: html }) : undefined;
}

export function find<Found extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page lacks ${selector}.`);
  return found;
}

/**
 * Makes `parent` hold the likes of `wanted`, and keeps the nodes that it can. So an edit doesn't swallow a click or
 * move the focus, and a picture stays up until the next one has loaded.
 */
export function patchChildren(parent: Element, wanted: readonly Node[]): void {
  const spare = [...parent.childNodes];
  const pairs = wanted.map((node) => {
    const index = spare.findIndex((old) => identityOf(old) === identityOf(node));
    return { node, old: index === -1 ? undefined : spare.splice(index, 1)[0] };
  });
  for (const old of spare) old.remove();
  for (const [index, { node, old }] of pairs.entries()) {
    if (old) patch(old, node);
    const there = parent.childNodes[index] ?? null;
    if (there !== (old ?? node)) parent.insertBefore(old ?? node, there);
  }
}

function identityOf(node: Node): string {
  return node instanceof HTMLElement ? `${node.tagName} ${node.dataset.key ?? node.classList[0]}` : node.nodeName;
}

function patch(old: Node, wanted: Node): void {
  if (!(old instanceof HTMLElement && wanted instanceof HTMLElement)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return;
  }
  if (old.isEqualNode(wanted)) return;
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    // The page's security policy forbids setting styles as an attribute.
    if (name === 'style') old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, [...wanted.childNodes]);
}
