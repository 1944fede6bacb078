// One request, or one connection to a stream, with no second try.

import {
  ApiError,
  BadRequest,
  Conflict,
  Forbidden,
  NotFound,
  RateLimited,
  Unauthorized,
  Unavailable,
  Unsupported,
} from "./errors.js";

/** @import { Settings } from "../api.js" */

const ANSWER_SECONDS = 10;
const STREAM_SECONDS = 35;
const CANNOT_STREAM =
  "This `fetch` cannot stream: its answers have no `body` to read. " +
  "Give the client one that can as its `fetch` setting, such as that of `expo/fetch`.";

/** @type {Record<number, typeof ApiError>} */
const ERRORS = {
  400: BadRequest,
  401: Unauthorized,
  403: Forbidden,
  404: NotFound,
  409: Conflict,
  429: RateLimited,
  502: Unavailable,
  503: Unavailable,
  504: Unavailable,
};

/** The answer's JSON, if it has any. @param {Settings} settings @param {string} url @param {RequestInit} request */
export async function fetchJson(settings, url, request) {
  const connection = new AbortController();
  const seconds = /[?&]wait=/.test(url) ? STREAM_SECONDS : ANSWER_SECONDS;
  const timer = setTimeout(() => connection.abort(), 1000 * seconds);
  try {
    const response = await fetchOk(settings, url, { ...request, signal: connection.signal });
    if (url.endsWith(".csv")) return await response.text();
    return response.status === 204 ? undefined : await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * An `EventSource` could send no token, and would not notice silence.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 */
export async function* fetchMessages(settings, url, request) {
  for await (const frame of fetchPieces(settings, url, request, "\n\n")) {
    // Not by a pattern's `^` and `$`, which would also take U+2028 in the data for a line's end.
    const lines = frame.split("\n");
    const [id, data] = ["id: ", "data: "].map((name) =>
      lines.find((line) => line.startsWith(name))?.slice(name.length),
    );
    if (data) yield { id, data };
  }
}

/**
 * An answer's text as it arrives, in whole pieces that each end in `separator`.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 * @param {string} separator
 */
export async function* fetchPieces(settings, url, { headers, signal }, separator) {
  // Such a `fetch` would wait for the end of the stream.
  if (!settings.fetch && !(globalThis.Response && "body" in Response.prototype))
    throw new Unsupported(CANNOT_STREAM);
  if (!globalThis.TextDecoder) throw new Unsupported("Streams need a polyfill of `TextDecoder`.");
  const connection = new AbortController();
  const close = () => connection.abort();
  /** @type {<T>(waiting: Promise<T>) => Promise<T>} */
  const inTime = (waiting) => {
    const timer = setTimeout(close, 1000 * (settings.streamTimeout ?? STREAM_SECONDS));
    return waiting.finally(() => clearTimeout(timer));
  };
  signal?.addEventListener("abort", close);
  try {
    const { body } = await inTime(fetchOk(settings, url, { headers, signal: connection.signal }));
    if (!body?.getReader) throw new Unsupported(CANNOT_STREAM);
    const [reader, decoder] = [body.getReader(), new TextDecoder()];
    for (let text = ""; ; ) {
      const { done, value } = await inTime(reader.read());
      if (done) return;
      const pieces = (text + decoder.decode(value, { stream: true })).split(separator);
      text = pieces.pop() ?? "";
      yield* pieces;
    }
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}

/** @param {Settings} settings @param {string} url @param {RequestInit} request */
async function fetchOk({ fetch = globalThis.fetch }, url, request) {
  if (!fetch) throw new Unsupported("There is no `fetch` here. Give the client one as a setting.");
  const response = await fetch(url, { cache: "no-store", ...request });
  if (response.ok) return response;
  throw await errorFrom(response);
}

/** @param {Response} response */
async function errorFrom(response) {
  const { status, headers } = response;
  // A proxy's own error page is not a problem document.
  const problem = await response.json().catch(() => null);
  const { code = `http_${status}`, detail = `The service answered ${status}.` } = problem ?? {};
  return new (ERRORS[status] ?? ApiError)(
    status,
    code,
    detail,
    Number(headers.get("retry-after")) || 0,
    problem?.reason,
  );
}
