// Handing the player a file.

/** @param {string} name @param {string} type @param {BlobPart[]} parts */
export function download(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
