// localStorage, which may be blocked, full, or emptied at any moment by the site around the page.

const local = open();

/**
 * By their whole keys.
 * @param {string} prefix
 */
export function itemsUnder(prefix) {
  const keys = Object.keys(local ?? {}).filter((key) => key.startsWith(prefix));
  return new Map(keys.sort().map((key) => [key, local?.getItem(key) ?? ""]));
}

/**
 * Returns whether it was stored.
 * @param {string} key
 * @param {string} value
 */
export function setItem(key, value) {
  try {
    local?.setItem(key, value);
    return local !== undefined;
  } catch {
    return false;
  }
}

/**
 * Leaves those that another tab has changed since they were read.
 * @param {Iterable<[string, string]>} items
 */
export function removeItems(items) {
  for (const [key, value] of items) if (local?.getItem(key) === value) local.removeItem(key);
}

/** Where storage is blocked, even naming it throws. */
function open() {
  try {
    return window.localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
