import js from "@eslint/js";
import globals from "globals";

// check runs eslint from the root of the repository, so patterns start there.
const page = "host/**/*.js";

export default [
  js.configs.recommended,
  { files: [page], languageOptions: { globals: globals.browser } },
  { ignores: [page], languageOptions: { globals: globals.node } },
  { files: ["examples/**/*.js"], languageOptions: { sourceType: "commonjs" } },
];
