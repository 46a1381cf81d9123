// The open shelf, held in memory so that the runtime never has to wait. Each change goes through
// the journal into the database, and from there to the other tabs.

import { Database } from "./database.js";
import { COMMON, folderOf } from "./folders.js";
import { Journal, store, unstoredAmong } from "./journal.js";
import { itemsUnder, removeItems } from "./local.js";
import { Migration } from "./migration.js";
import { notice } from "./page.js";
import { joinTabs } from "./tabs.js";

const PEOPLE = `${COMMON}people.json`;
/** In the database: how often it has been written to. It tells a tab whether it has missed any. */
const WRITES = "writes";
const RETRY_MILLISECONDS = 3000;

/** @typedef {{ writes: number, changes: Change[] }} News of one write, by this tab or another */

export class Storage {
  shelf = "";
  /** Changes whenever this tab or another stores something. */
  revision = 0;
  /** @type {Map<string, string>} */
  #files = new Map();
  #database = new Database();
  #journal = new Journal();
  /** @type {(news: News) => void} */
  #tellOthers = joinTabs("changes", (news) => this.#enqueue(() => this.#follow(news)));
  /** @type {number | undefined} the value of `WRITES` that `#files` goes with */
  #writes;
  /** @type {Promise<unknown>} one use of the database follows another */
  #queue = Promise.resolve();
  #waitingFor = 0;
  #isFlushDue = false;
  #isBlocked = false;
  #isRefused = false;
  /** The shelves that the user has downloaded since their last change. */
  #downloaded = new Set();
  #becameReady;

  /** @param {() => void} becameReady */
  constructor(becameReady) {
    this.#becameReady = becameReady;
    setInterval(() => this.#isRefused && this.#flushSoon(), RETRY_MILLISECONDS);
    this.#hold(() => this.#start());
  }

  isReady() {
    return this.#waitingFor === 0;
  }

  async ready() {
    while (!this.isReady()) await this.#queue;
  }

  /** @param {string} shelf */
  openShelf(shelf) {
    if (shelf === this.shelf) return;
    this.shelf = shelf;
    this.#writes = undefined;
    this.#hold(() => this.#load());
  }

  /** Reads what other tabs have left, even those that were killed. */
  catchUp() {
    this.#hold(() => this.#catchUp());
  }

  /** @param {string} prefix */
  keys(prefix) {
    const start = folderOf(this.shelf) + prefix;
    const matching = [...this.#files.keys()].filter((key) => key.startsWith(start));
    return matching.map((key) => key.slice(start.length)).sort();
  }

  /** @param {string} path */
  get(path) {
    return this.#files.get(folderOf(this.shelf) + path);
  }

  /**
   * Returns whether that changed anything.
   * @param {string} path
   * @param {string | undefined} value
   */
  set(path, value) {
    if (value === this.get(path)) return false;
    this.#change({ key: folderOf(this.shelf) + path, value: value ?? null });
    this.#downloaded.delete(folderOf(this.shelf));
    return true;
  }

  people() {
    return this.#files.get(PEOPLE);
  }

  /** @param {string} json */
  keepPeople(json) {
    this.#change({ key: PEOPLE, value: json });
  }

  /** @param {string} shelf */
  eraseShelf(shelf) {
    this.#change({ key: folderOf(shelf), value: null });
  }

  noteDownloadOfAll() {
    this.#downloaded.add(folderOf(this.shelf));
  }

  /** Whether closing the tab would lose something. */
  isAtRisk() {
    if (!this.#isBlocked) this.#journal.copy();
    const safe = [COMMON, ...this.#downloaded];
    const isSafe = (/** @type {Change} */ { key }) => safe.some((folder) => key.startsWith(folder));
    return (this.#isRefused || !this.#journal.isCopied) && !this.#journal.entries().every(isSafe);
  }

  async #start() {
    const isNewer = (/** @type {string} */ key) => Number.parseInt(key.split("/")[1] ?? "") > 2;
    notice("newer", [...itemsUnder("minobox/").keys()].some(isNewer));
    await this.#database.connect().catch((error) => {
      this.#isBlocked = true;
      notice("blocked", true);
      if (error?.name === "VersionError") notice("newer", true);
    });
    await this.#catchUp();
    const migration = new Migration(this.#files);
    migration.changes.forEach((change) => this.#journal.add(change));
    this.#show(migration.changes);
    if (await this.#flush()) migration.finish();
  }

  async #catchUp() {
    const copies = this.#journal.adoptOthers();
    if (await this.#flush()) removeItems(copies);
    else this.#writes = undefined;
    await this.#load();
  }

  /**
   * All that one event changes is stored together, so a rename is never half done.
   * @param {Change} change
   */
  #change(change) {
    this.#journal.add(change);
    this.#show([change]);
    if (this.#isBlocked) return;
    this.#journal.copySoon();
    this.#flushSoon();
  }

  #flushSoon() {
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    this.#enqueue(() => {
      this.#isFlushDue = false;
      return this.#flush();
    });
  }

  /** Returns whether all is stored. What the browser refuses stays in the journal. */
  async #flush() {
    const entries = this.#journal.entries();
    if (this.#isBlocked || entries.length === 0) return !this.#isBlocked;
    const news = await this.#database
      .transact("readwrite", async (files) => {
        const changes = await unstoredAmong(entries, files);
        const writes = (await files.number(WRITES)) + 1;
        store(changes, files);
        files.apply({ key: WRITES, value: String(writes) });
        return { writes, changes };
      })
      .catch(() => undefined);
    this.#isRefused = !news;
    notice("full", this.#isRefused);
    if (!news) return false;
    this.#journal.forget(entries);
    this.#journal.copy();
    this.#tellOthers(news);
    await this.#follow(news);
    return true;
  }

  /** @param {News} news */
  async #follow({ writes, changes }) {
    if (this.#writes !== writes - 1) return this.#load();
    this.#writes = writes;
    this.#show([...changes, ...this.#journal.entries()]);
  }

  async #load() {
    const [shelf, entries] = [this.shelf, this.#journal.entries()];
    const read = async (/** @type {import("./database.js").Files} */ files) => {
      const writes = await files.number(WRITES);
      if (writes === this.#writes) return undefined;
      const unstored = new Set(await unstoredAmong(entries, files));
      this.#journal.forget(entries.filter((entry) => !unstored.has(entry)));
      const items = [...(await files.under(COMMON)), ...(await files.under(folderOf(shelf)))];
      return { writes, items };
    };
    const loaded = this.#isBlocked
      ? { writes: undefined, items: [] }
      : await this.#insist(() => this.#database.transact("readonly", read));
    if (!loaded || shelf !== this.shelf) return;
    this.#writes = loaded.writes;
    this.#files = new Map(loaded.items);
    this.#show(this.#journal.entries());
  }

  /**
   * A shelf that cannot be read must not pass for an empty one, and be written over.
   * @template T
   * @param {() => Promise<T>} read
   */
  #insist(read) {
    return read()
      .catch(read)
      .catch(() => {
        this.#isBlocked = true;
        notice("blocked", true);
        return { writes: undefined, items: [...this.#files] };
      });
  }

  /** @param {Change[]} changes */
  #show(changes) {
    this.revision += 1;
    for (const { key, value } of changes) {
      if (!key.startsWith(COMMON) && !key.startsWith(folderOf(this.shelf))) continue;
      if (value !== null) this.#files.set(key, value);
      else if (!key.endsWith("/")) this.#files.delete(key);
      else for (const it of this.#files.keys()) if (it.startsWith(key)) this.#files.delete(it);
    }
  }

  /** @param {() => Promise<unknown>} job is one that the runtime must wait for */
  #hold(job) {
    this.#waitingFor += 1;
    this.#enqueue(async () => {
      await job().finally(() => (this.#waitingFor -= 1));
      if (this.isReady()) this.#becameReady();
    });
  }

  /** @param {() => Promise<unknown>} job */
  #enqueue(job) {
    this.#queue = this.#queue.then(job).catch(reportError);
  }
}
