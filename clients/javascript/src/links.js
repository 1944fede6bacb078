// Reading a link as it was pasted.

// The punctuation of a sentence, some of which a browser has escaped.
const WRAPPING = /^[^a-z0-9#]+|(?:[^a-z0-9]|%2[02]|%3E|%60|%C2%BB|%E2%80%..)+$/gi;
const IDS = ["room", "tournament", "game", "player", "invite", "token"];

/** Without what it picked up in a message or a web page. @param {string} text */
const unwrapped = (text) => text.replace(WRAPPING, "").replaceAll("&amp;", "&");

/** What follows a link's `#`, such as `room`, `invite` and `api`. @param {string} link @returns {Record<string, string>} */
export function readLink(link) {
  const fields = [...new URLSearchParams(unwrapped(link).split("#")[1])];
  return Object.fromEntries(
    fields.map(([name, value]) => [name, IDS.includes(name) ? value.toLowerCase() : value]),
  );
}

/** @param {string} idOrLink @param {"room" | "tournament"} kind */
export const idIn = (idOrLink, kind) =>
  encodeURIComponent(readLink(idOrLink)[kind] ?? unwrapped(idOrLink));
