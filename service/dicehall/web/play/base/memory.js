// What the browser keeps. Where storage is forbidden, it lasts until the page is closed.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @type {import("../../dicehall.js").Storage} */
export const storage = {
  getItem(key) {
    try {
      return unsaved.get(key) ?? localStorage.getItem(key);
    } catch {
      return undefined;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {
      unsaved.set(key, value);
    }
  },
};

/** @param {string} key @returns {any} */
export const recall = (key) => JSON.parse(storage.getItem(`dicehall page ${key}`) ?? "null");

/** @param {string} key @param {unknown} value */
export const remember = (key, value) =>
  storage.setItem(`dicehall page ${key}`, JSON.stringify(value));
