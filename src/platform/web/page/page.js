// The page's elements and notices. Their words come from the runtime, in the user's language.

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

/**
 * @param {string} language
 * @param {Record<string, string | undefined>} words by the ids in `data-words` and `data-label`
 */
export function translate(language, words) {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-words]")) {
    part.textContent = words[part.getAttribute("data-words") ?? ""] ?? "";
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.setAttribute("aria-label", words[part.getAttribute("data-label") ?? ""] ?? "");
  }
}
