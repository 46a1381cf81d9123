/** What wasm-bindgen makes of src/platform/web. */
type Bindings = typeof import("minobox-runtime");
type WebStudio = import("minobox-runtime").WebStudio;

/** scripts/build-web defines it, ahead of main.js. */
declare function freshBindings(host: object): Bindings;

/** Hands input to the studio, if it is running. */
type Send = (input: (studio: WebStudio) => void) => void;

/** `null` deletes the key, or all that is under a key that ends with a slash. */
type Change = { key: string; value: string | null };
/** The stamps of one tab only ever grow. */
type Entry = Change & { tab: string; stamp: number };

interface Window {
  minobox: { replay: Bindings["replay"]; controls: () => unknown[] };
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
