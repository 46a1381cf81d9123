// IndexedDB, as texts under paths. docs/web.md has the format.

const NAME = "minobox";
const FORMAT = 2;
const FILES = "files";
/** Some versions of Safari never answer. */
const PATIENCE_MILLISECONDS = 10_000;

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** Fails where storage is blocked, and with a `VersionError` if a newer release has been here. */
  connect() {
    this.#connection ??= this.#open();
    return this.#connection;
  }

  /**
   * All of `job` is done, or none of it. It may wait for nothing but the files.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: Files) => Promise<T>} job
   */
  async transact(mode, job) {
    try {
      const connection = await this.connect();
      const transaction = connection.transaction(FILES, mode, { durability: "strict" });
      const ended = new Promise((done, fail) => {
        transaction.oncomplete = done;
        transaction.onabort = () => fail(transaction.error);
      });
      const result = job(new Files(transaction.objectStore(FILES)));
      result.catch(() => transaction.abort()).catch(() => "it has been aborted already");
      return (await Promise.all([result, ended]))[0];
    } catch (error) {
      // The browser may have closed the connection, as it does when its data is cleared.
      this.#disconnect();
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const connection = await new Promise((done, fail) => {
      setTimeout(fail, PATIENCE_MILLISECONDS, new Error("IndexedDB does not answer"));
      answerTo(request).then(done, fail);
    });
    connection.onversionchange = () => this.#disconnect();
    return connection;
  }

  #disconnect() {
    this.#connection?.then((connection) => connection.close()).catch(() => "it never opened");
    this.#connection = undefined;
  }
}

export class Files {
  #store;

  /** @param {IDBObjectStore} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} key */
  async number(key) {
    return Number((await answerTo(this.#store.get(key))) ?? 0);
  }

  /**
   * @param {string} folder
   * @returns {Promise<[string, string][]>}
   */
  async under(folder) {
    const [keys, values] = await Promise.all([
      answerTo(this.#store.getAllKeys(allIn(folder))),
      answerTo(this.#store.getAll(allIn(folder))),
    ]);
    return keys.map((key, index) => [String(key), values[index]]);
  }

  /** @param {Change} change */
  apply({ key, value }) {
    if (value !== null) this.#store.put(value, key);
    else this.#store.delete(key.endsWith("/") ? allIn(key) : key);
  }
}

/** @param {string} folder ends with `/`, and `0` is the character after that */
function allIn(folder) {
  return IDBKeyRange.bound(folder, `${folder.slice(0, -1)}0`, false, true);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
