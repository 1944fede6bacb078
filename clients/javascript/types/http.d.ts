/** The answer's JSON, if it has any. @param {Settings} settings @param {string} url @param {RequestInit} request */
export function fetchJson(settings: Settings, url: string, request: RequestInit): Promise<any>;
/**
 * An `EventSource` could send no token, and would not notice silence.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 */
export function fetchMessages(settings: Settings, url: string, { headers, signal }: {
    headers: Record<string, string>;
    signal?: AbortSignal;
}): AsyncGenerator<{
    id: string | undefined;
    data: string;
}, void, unknown>;
import type { Settings } from "../api.js";
