export * from "../../../clients/javascript/dicehall.js";
