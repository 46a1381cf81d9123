// The page's elements and notices. Every word that the page shows is in index.html.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return found;
}

/**
 * @param {string} selector
 * @param {(button: Element) => void} action
 */
export function onClick(selector, action) {
  for (const button of document.querySelectorAll(selector)) {
    button.addEventListener("click", () => action(button));
  }
}

/**
 * @param {string} id
 * @param {boolean} shown
 * @param {string} [detail]
 */
export function notice(id, shown, detail = "") {
  const paragraph = element(id, HTMLElement);
  paragraph.hidden = !shown;
  paragraph.querySelector("samp")?.replaceChildren(detail);
}
