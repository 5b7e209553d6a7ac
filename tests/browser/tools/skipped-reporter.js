// Adds each skipped test, with its reason, to the file that scripts/test names in $RECKON_SKIPPED.

import { appendFileSync } from "node:fs";

export default class SkippedReporter {
  /**
   * @param {import("@playwright/test/reporter").TestCase} test
   * @param {import("@playwright/test/reporter").TestResult} result
   */
  onTestEnd(test, result) {
    const file = process.env.RECKON_SKIPPED;
    const reason = test.annotations.find(({ type }) => type === "skip")?.description;
    if (file && result.status === "skipped") appendFileSync(file, `"${test.title}" (${reason})\n`);
  }

  printsToStdio() {
    return false;
  }
}
