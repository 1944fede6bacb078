// `make client-js`: writes schema.d.ts from the OpenAPI document, and from the modules in src both
// their types and dicehall.js, which is all of them in one file.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import { rollup } from "rollup";

const NOTICE = "// Written by generate.js. Do not edit.\n";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

async function writeSchema() {
  const text = readFileSync(beside("../../openapi/openapi.json"), "utf8");
  const { openapi, info, components, "x-error-codes": codes } = JSON.parse(text);
  /** @type {Record<string, any>} */
  const schemas = components.schemas;
  schemas.RouteErrorCode = { type: "string", enum: codes };
  // The document lets a level be any text, as a person may type it.
  for (const { properties } of Object.values(schemas))
    for (const way of properties?.difficulty?.anyOf ?? [])
      if (way.type === "string") way.$ref = "#/components/schemas/Difficulty";
  const types = await openapiTS(
    { openapi, info, components },
    { rootTypes: true, emptyObjectsUnknown: true, rootTypesNoSchemaPrefix: true },
  );
  writeFileSync(beside("schema.d.ts"), NOTICE + astToString(types));
}

function writeTypes() {
  rmSync(beside("types"), { force: true, recursive: true });
  const options = "--allowJs --checkJs --strict --declaration --emitDeclarationOnly --skipLibCheck";
  execFileSync(
    beside("../../node_modules/.bin/tsc"),
    `${options} --target es2023 --module nodenext --outDir types src/index.js`.split(" "),
    { cwd: beside("."), stdio: "inherit" },
  );
}

async function writeModule() {
  const modules = await rollup({ input: beside("src/index.js"), treeshake: false });
  await modules.write({ file: beside("dicehall.js"), banner: NOTICE });
}

await writeSchema();
writeTypes();
await writeModule();
