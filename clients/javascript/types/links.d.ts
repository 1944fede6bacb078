/** What follows a link's `#`, such as `room`, `invite` and `api`. @param {string} link @returns {Record<string, string>} */
export function readLink(link: string): Record<string, string>;
export function idIn(idOrLink: string, kind: "room" | "tournament"): string;
