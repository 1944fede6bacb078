/** The answer's JSON, if it has any. @param {Settings} settings @param {string} url @param {RequestInit} request */
export function fetchJson(settings: Settings, url: string, request: RequestInit): Promise<any>;
/**
 * An `EventSource` could send no token, and would not notice silence.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 */
export function fetchMessages(settings: Settings, url: string, request: {
    headers: Record<string, string>;
    signal?: AbortSignal;
}): AsyncGenerator<{
    id: string | undefined;
    data: string;
}, void, unknown>;
/**
 * An answer's text as it arrives, in whole pieces that each end in `separator`.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 * @param {string} separator
 */
export function fetchPieces(settings: Settings, url: string, { headers, signal }: {
    headers: Record<string, string>;
    signal?: AbortSignal;
}, separator: string): AsyncGenerator<string, void, unknown>;
import type { Settings } from "../api.js";
