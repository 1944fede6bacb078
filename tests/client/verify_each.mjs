// For each list of arguments on standard input, the number of rolls or the complaint.

import { json } from "node:stream/consumers";
import { VerificationFailed, verifyRound } from "../../clients/javascript/dicehall.js";

function verdict(given) {
  try {
    return verifyRound(...given).rolls;
  } catch (error) {
    if (error instanceof VerificationFailed) return error.message;
    throw error;
  }
}

console.log(JSON.stringify((await json(process.stdin)).map(verdict)));
