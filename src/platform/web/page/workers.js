// Web Workers that run carts' tests, so that an endless test cannot hold up the page.

/** @typedef {{ worker: Worker, news: string[], crashed: boolean }} Job */

export class Workers {
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  /** @type {Worker[]} */
  #idle = [];
  #lastId = 0;
  #script = "";
  #wake;

  /** @param {() => void} wake called when there is news */
  constructor(wake) {
    this.#wake = wake;
  }

  /**
   * Gives the job's number.
   * @param {WebAssembly.Module} module
   * @param {string} json
   * @param {string} language
   */
  start(module, json, language) {
    const id = (this.#lastId += 1);
    const source = [`(${serve})(${freshBindings})`];
    this.#script ||= URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
    const worker = this.#idle.pop() ?? new Worker(this.#script);
    /** @type {Job} */
    const job = { worker, news: [], crashed: false };
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") job.news.push(data);
      else job.crashed = true;
      this.#wake();
    };
    worker.onerror = () => (job.crashed = true);
    worker.postMessage({ module, json, language });
    this.#jobs.set(id, job);
    return id;
  }

  /**
   * What the job has told since the last call. `undefined` once it has crashed and told all.
   * @param {number} id
   */
  news(id) {
    const job = this.#jobs.get(id);
    return job && (job.news.length > 0 || !job.crashed) ? job.news.splice(0) : undefined;
  }

  /**
   * @param {number} id
   * @param {boolean} done a worker that has finished is kept for the next job
   */
  stop(id, done) {
    const job = this.#jobs.get(id);
    this.#jobs.delete(id);
    if (job && done && this.#idle.length === 0) this.#idle.push(job.worker);
    else job?.worker.terminate();
  }

  stopAll() {
    for (const id of this.#jobs.keys()) this.stop(id, false);
  }
}

/**
 * The whole of a worker. It is started from its text, so it can use nothing else of the page.
 * @param {typeof freshBindings} bind
 */
function serve(bind) {
  const core = bind({ tell: (/** @type {string} */ news) => postMessage(news), panicked() {} });
  addEventListener("message", async ({ data: { module, json, language } }) => {
    try {
      await core.default({ module_or_path: module });
      core.run_job(json, language);
    } catch {
      postMessage(null);
    }
  });
}
