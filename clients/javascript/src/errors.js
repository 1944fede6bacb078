// An error for each kind of problem.

/** @import { ErrorCode } from "../api.js" */

export class DicehallError extends Error {
  name = this.constructor.name;
}
export class ConnectionFailed extends DicehallError {}
export class VerificationFailed extends DicehallError {}

/** This platform lacks something that the call needs. `message` says what. */
export class Unsupported extends DicehallError {}

/** The service refused. `code` is stable, and `message` says what to do. */
export class ApiError extends DicehallError {
  /** @param {number} status @param {ErrorCode} code @param {string} detail @param {string} [reason] */
  constructor(status, code, detail, retryAfter = 0, reason = undefined) {
    super(detail);
    this.status = status;
    /** @type {ErrorCode} */
    this.code = code;
    this.retryAfter = retryAfter;
    /** A ban's reason, or `blocked_by_you` for an invitation to someone whom the player blocks. */
    this.reason = reason;
  }
}
export class BadRequest extends ApiError {}
export class Unauthorized extends ApiError {}
export class Forbidden extends ApiError {}
export class NotFound extends ApiError {}
export class Conflict extends ApiError {}
export class RateLimited extends ApiError {}
export class Unavailable extends ApiError {}
