// The types that have no code: the API's shapes, and the client's arguments.

import type { components, Mode, Room, RouteErrorCode, Tournament } from "./schema.js";

export type * from "./schema.js";
export type Schemas = components["schemas"];

/** The API's `Room`. An interface keeps its name in messages, where an alias is written out. */
export interface RoomState extends Room {}

export interface TournamentState extends Tournament {}

/** A later service may add codes. `http_502` and the like are a proxy's own answers. */
export type ErrorCode =
  | RouteErrorCode
  | "headers_too_large"
  | "internal_error"
  | "method_not_allowed"
  | "origin_not_allowed"
  | "request_timeout"
  | "url_too_long"
  | `http_${number}`;

/** House rules, by name. */
export type Options = Record<string, string | boolean>;

export interface HistoryFilters {
  variant?: string;
  mode?: Mode;
  /** A player's id. */
  opponent?: string;
  rated?: boolean;
  outcome?: "win" | "draw" | "loss";
  since?: Date | string;
  until?: Date | string;
  order?: "latest" | "best";
}

export interface Storage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
}

export interface Terms {
  /** The command is refused unless the room is still at this version. */
  expectedVersion?: number;
  idempotencyKey?: string | number;
}

export interface Following {
  /** Ends the stream quietly. */
  signal?: AbortSignal;
  onConnected?: (isConnected: boolean) => void;
}

export interface Settings {
  /** Without one, a player is made when one is first needed. */
  token?: string;
  apiKey?: string;
  /** Keeps the player and the noted commitments, such as `localStorage`. */
  storage?: Storage;
  /** Seconds for which a failure that may pass is retried. Default: 30. */
  retryFor?: number;
  /** Seconds of silence that reopen a stream. Default: 35. */
  streamTimeout?: number;
  onRetry?: (error: Error) => void;
  /** Used in place of the global one. To follow a stream, its answers need a `body` to read. */
  fetch?: (url: string, request: RequestInit) => Promise<Response>;
}
