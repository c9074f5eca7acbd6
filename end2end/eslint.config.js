// Run from the repository's root, so that it also covers `public` and `style`.
import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["end2end/test-results"] },
  {
    files: ["**/*.{js,ts}"],
    extends: [js.configs.recommended, typescript.configs.strict],
    // tsc checks the names, and knows the browser's and Node's.
    rules: { "no-undef": "off" },
  },
  {
    files: ["**/*.ts"],
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
      },
    },
    // An assertion that is not awaited cannot fail.
    rules: { "@typescript-eslint/no-floating-promises": "error" },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    extends: [css.configs.recommended],
    rules: {
      // Custom properties come from other files, and from the board's markup.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // A browser without one of these loses only a nicety.
      "css/use-baseline": [
        "error",
        {
          available: "newly",
          allowSelectors: ["marker"],
          allowProperties: [
            "accent-color",
            "break-after",
            "forced-color-adjust",
            "resize",
            "user-select",
          ],
        },
      ],
    },
  },
);
