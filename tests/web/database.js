// The page's database, from outside. These functions run in the browser.

export function readDatabase() {
  return new Promise((done) => {
    indexedDB.open("minobox").onsuccess = ({ target: { result: database } }) => {
      const files = database.transaction("files").objectStore("files");
      const [keys, values] = [files.getAllKeys(), files.getAll()];
      values.onsuccess = () => {
        done(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
      };
      database.close();
    };
  });
}

export function writeDatabase(items) {
  return new Promise((done) => {
    indexedDB.open("minobox").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      Object.entries(items).forEach(([key, value]) => files.put(value, key));
      transaction.oncomplete = () => done();
      database.close();
    };
  });
}
