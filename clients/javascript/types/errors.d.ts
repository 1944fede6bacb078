/** @import { ErrorCode } from "../api.js" */
export class DicehallError extends Error {
}
export class ConnectionFailed extends DicehallError {
}
export class VerificationFailed extends DicehallError {
}
/** This platform lacks something that the call needs. `message` says what. */
export class Unsupported extends DicehallError {
}
/** The service refused. `code` is stable, and `message` says what to do. */
export class ApiError extends DicehallError {
    /** @param {number} status @param {ErrorCode} code @param {string} detail @param {string} [reason] */
    constructor(status: number, code: ErrorCode, detail: string, retryAfter?: number, reason?: string);
    status: number;
    /** @type {ErrorCode} */
    code: ErrorCode;
    retryAfter: number;
    /** A ban's reason, or `blocked_by_you` for an invitation to someone whom the player blocks. */
    reason: string | undefined;
}
export class BadRequest extends ApiError {
}
export class Unauthorized extends ApiError {
}
export class Forbidden extends ApiError {
}
export class NotFound extends ApiError {
}
export class Conflict extends ApiError {
}
export class RateLimited extends ApiError {
}
export class Unavailable extends ApiError {
}
import type { ErrorCode } from "../api.js";
