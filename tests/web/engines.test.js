/* The engines search the same trees in a browser as natively. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { compare } from "../../tools/web/engines.js";

test("every engine searches the native tree", async () => {
  const results = await compare("build", "build-web", 1);
  assert.equal(results.length, 8);
  assert.deepEqual(
    results.filter(({ isSameTree }) => !isSameTree),
    [],
  );
});
