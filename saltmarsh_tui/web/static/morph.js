// Brings the page up to date by changing only what differs, so that scrolling, focus and a finger's place are kept.

function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const node of Array.from(old.children)) if (node.id && !ids.has(node.id)) node.remove();
  let at = old.firstChild;
  for (const node of wanted) {
    while (node.id && at && at.id !== node.id && old.querySelector(`:scope > #${node.id}`)) at = drop(at);
    if (at?.nodeName === node.nodeName && at.id === node.id) {
      morph(at, node);
      at = at.nextSibling;
    } else old.insertBefore(node, at);
  }
  while (at) at = drop(at);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, fresh);
}

export function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html; // the server has escaped every name
  morphChildren(document.getElementById("root"), fresh.content);
}
