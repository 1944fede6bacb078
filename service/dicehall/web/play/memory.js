// What the browser keeps. Where storage is forbidden, it lasts until the page is closed.

const fallback = new Map();

export function recall(key) {
  try {
    return localStorage.getItem(`dicehall ${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`dicehall ${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
