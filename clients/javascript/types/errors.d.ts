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
    /** @param {number} status @param {ErrorCode} code @param {string} detail */
    constructor(status: number, code: ErrorCode, detail: string, retryAfter?: number);
    status: number;
    /** @type {ErrorCode} */
    code: ErrorCode;
    retryAfter: number;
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
