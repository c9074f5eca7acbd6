// Run from the repository's root, so that it also covers `public` and `style`.
import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import compat from "eslint-plugin-compat";
import escompat from "eslint-plugin-escompat";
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
    // These two read `.browserslistrc`: one for the browser's objects, and one for syntax.
    files: ["public/*.js"],
    extends: [
      compat.configs["flat/recommended"],
      escompat.configs["flat/recommended"],
    ],
    settings: { lintAllEsApis: true },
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
      // The oldest supported browsers are from 2022. This knows properties that Stylelint does not.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["page", "property"],
          allowSelectors: ["marker"],
          allowProperties: [
            // All of them have these, though Baseline dates them later.
            ...["container-type", "outline"],
            // A browser without one of these loses only a nicety.
            ...[
              "accent-color",
              "break-after",
              "forced-color-adjust",
              "resize",
              "text-wrap",
            ],
          ],
        },
      ],
    },
  },
);
