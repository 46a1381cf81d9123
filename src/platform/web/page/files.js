// Files on their way in, by picker or drop, and on their way out.

import { element, notice } from "./page.js";

/** A whole class's hand-ins fit. */
const MAX_BYTES = 256 << 20;
const MAX_FILES = 20_000;
const KEEP_DOWNLOAD_MILLISECONDS = 60_000;

/** @typedef {{ path: string, file: File }} Found */
/** @typedef {{ path: string, bytes: Uint8Array }} Read */

/**
 * Returns whether the file is sure to arrive. A page around this one can forbid downloads, and
 * nothing tells this one so. There the user gets the link too, for the browser's own menu.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const framed = window.top !== window;
  const link = framed ? element("offered", HTMLAnchorElement) : document.createElement("a");
  URL.revokeObjectURL(link.href);
  link.download = link.textContent = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  // This is no click of the user's, for the rest of the page to act on.
  link.onclick = (event) => event.stopPropagation();
  link.click();
  if (framed) notice("framed", true);
  else setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MILLISECONDS);
  if (name.endsWith(".zip") && isSafariOnAMac()) notice("unzipped", true);
  return !framed;
}

/** It unzips downloads unless it is told not to. An iPad calls itself a Mac, and does not. */
function isSafariOnAMac() {
  const { vendor, platform, maxTouchPoints } = navigator;
  return vendor.startsWith("Apple") && platform.startsWith("Mac") && maxTouchPoints === 0;
}

export function pickFiles() {
  element("picker", HTMLInputElement).click();
}

/** @param {(files: Read[]) => void} open */
export function listenForFiles(open) {
  /**
   * @param {File[]} chosen
   * @param {(Promise<FileSystemHandle | null> | FileSystemEntry | null)[]} entries tell which of
   *   them are folders
   */
  const take = async (chosen, entries) => {
    const names = chosen.map((file) => file.name).join(", ");
    try {
      /** @type {Found[]} */
      const found = [];
      for (const [index, file] of chosen.entries()) {
        const entry = await entries[index];
        if (entry && "kind" in entry && entry.kind === "directory") await gather(entry, "", found);
        else if (entry && "isDirectory" in entry && entry.isDirectory)
          await gatherEntries(entry, found);
        else found.push({ path: file.name, file });
      }
      const size = found.reduce((sum, { file }) => sum + file.size, 0);
      if (size > MAX_BYTES || found.length > MAX_FILES) return notice("too-much", true, names);
      notice("too-much", false);
      open(await Promise.all(found.map(read)));
    } catch (error) {
      // Chromium's word for a folder that it will not show to a sandboxed frame.
      const isRefusedFolder = error instanceof DOMException && error.name === "EncodingError";
      if (isRefusedFolder) notice("no-folders", true, names);
      else notice("not-opened", true, `${names}: ${error}`);
    }
  };

  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])], []);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const entries = items.map(entryOf);
    if (items.length > 0) take([...(event.dataTransfer?.files ?? [])], entries);
  });
}

/**
 * Chromium refuses entries to a page from disk. Over plain http and in a sandboxed frame, asking it
 * for a handle crashes the tab. The other browsers have no handles.
 * @param {DataTransferItem} item
 */
function entryOf(item) {
  const needsHandle = location.protocol === "file:" && window.top === window;
  return (needsHandle && item.getAsFileSystemHandle?.()) || item.webkitGetAsEntry();
}

/** @param {Found} found */
async function read({ path, file }) {
  return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/**
 * @param {FileSystemHandle} handle
 * @param {string} folder
 * @param {Found[]} found
 */
async function gather(handle, folder, found) {
  const path = folder + handle.name;
  if (handle instanceof FileSystemFileHandle) found.push({ path, file: await handle.getFile() });
  if (!(handle instanceof FileSystemDirectoryHandle) || handle.name === ".git") return;
  for await (const inner of handle.values()) {
    if (found.length <= MAX_FILES) await gather(inner, `${path}/`, found);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 */
async function gatherEntries(entry, found) {
  if (entry.name === ".git" || found.length > MAX_FILES) return;
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, fail) => {
      /** @type {FileSystemFileEntry} */ (entry).file(done, fail);
    });
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return;
    for (const inner of some) await gatherEntries(inner, found);
  }
}
