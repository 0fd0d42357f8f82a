/* ESLint's usual rules, and the project's own for loops, variables and the length of a function. */
import js from "@eslint/js";
import globals from "globals";

const FORBIDDEN_LOOPS = [
  "BreakStatement",
  "WhileStatement[test.type='Literal']",
  "DoWhileStatement[test.type='Literal']",
  "ForStatement[test=null]",
];

export default [
  { ignores: ["build*/", "subprojects/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "init-declarations": "error",
      "max-lines-per-function": ["error", { max: 50, skipComments: true }],
      "no-restricted-syntax": ["error", ...FORBIDDEN_LOOPS],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
];
