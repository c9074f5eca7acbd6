// Holds the styles to the browsers in `.browserslistrc`. ESLint does the rest of their linting.
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          // A browser without one of these loses only a nicety, or has no use for it.
          "css-paged-media",
          "css-resize",
          "css-touch-action",
          "css3-cursors-grab",
        ],
      },
    ],
    // The plugin's data has no entry for most functions, nor for alternative text in `content`.
    "function-allowed-list": [
      ...["attr", "counter", "url", "var"],
      ...["calc", "clamp", "max", "min", "minmax", "repeat"],
      ...["hsl", "rgb", "linear-gradient", "radial-gradient"],
      ...["drop-shadow", "grayscale", "inset", "polygon"],
    ],
    "declaration-property-value-disallowed-list": { content: [/["')] \/ /] },
  },
};
