import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "**/dicehall.js", "**/vendor/"] },
  js.configs.recommended,
  { files: ["service/**", "clients/javascript/src/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "load/**", "clients/javascript/generate.js"], languageOptions: { globals: globals.node } },
];
