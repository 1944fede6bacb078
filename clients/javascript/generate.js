// Writes schema.d.ts from the OpenAPI document, and dicehall.d.ts from the module's own comments:
// `make client-js`.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

const spec = JSON.parse(readFileSync(beside("../../openapi/openapi.json"), "utf8"));
const types = await openapiTS({ ...spec, paths: {} });
writeFileSync(beside("schema.d.ts"), `// Written by generate.js.\n${astToString(types)}`);

rmSync(beside("dicehall.d.ts"), { force: true });
const options = "--allowJs --checkJs --strict --declaration --emitDeclarationOnly --skipLibCheck";
execFileSync(
  beside("../../node_modules/.bin/tsc"),
  [...`${options} --target es2023 --module nodenext`.split(" "), beside("dicehall.js")],
  { stdio: "inherit" },
);
