import { expect as base } from '@playwright/test';

/**
 * After each try that fails, Playwright's own matcher describes the page for a report, which can take longer than the
 * page does. So this waits by other means first, and then leaves the verdict to that matcher.
 */
function afterWaiting(name, wait) {
  return async function (locator, ...rest) {
    if (!this.isNot) await wait(locator, ...rest).catch(() => undefined);
    await (this.isNot ? base(locator).not : base(locator))[name](...rest);
    return { pass: !this.isNot, message: () => name };
  };
}

/** Given a list, the matchers for text describe nothing. */
const asList = (name) => (locator, text, options) => base(locator)[name]([text].flat(), options);

export const expect = base.extend({
  toBeVisible: afterWaiting('toBeVisible', (locator, options) => locator.waitFor(options)),
  toContainText: afterWaiting('toContainText', asList('toContainText')),
  toHaveText: afterWaiting('toHaveText', asList('toHaveText')),
});
