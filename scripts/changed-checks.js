import { STATIC_CHECKS } from './run-checks.js';

const IS_CODE = /\.(c?js|tsx?)$/;
const IS_TEST = /\.test\.tsx?$/;
const IS_BROWSER_TEST = /^tests\/e2e\/.*\.test\.ts$/;

/** The checks of `npm run check` for these files, each as `[name, command]`. */
export function checksFor(files) {
  const code = files.filter((file) => IS_CODE.test(file));
  const source = code.filter((file) => /^(src|storybook|scripts)\/.*(?<!\.test)\.tsx?$/.test(file));
  const browserTests = files.filter((file) => IS_BROWSER_TEST.test(file));
  const given = (command, some) => (some.length > 0 ? [...command, ...some] : undefined);
  const present = (checks) => Object.entries(checks).filter(([, command]) => command);
  return {
    statics: present({
      Types: STATIC_CHECKS.Types,
      Lint: given([...STATIC_CHECKS.Lint, '--no-warn-ignored'], code),
      'Lint with types': given(STATIC_CHECKS['Lint with types'], source),
      Format: given([...STATIC_CHECKS.Format, '--no-error-on-unmatched-pattern'], files),
      'Import rules': given(
        ['npx', 'depcruise'],
        source.filter((file) => file.startsWith('src/')),
      ),
    }),
    tests: present({
      // The embedded database would run the same tests again, and the long ones wait out real time limits.
      'Tests that import them': given(
        ['npx', 'vitest', 'related', '--run', '--passWithNoTests', '--project=unit', '--project=postgres'],
        files.filter((file) => !IS_TEST.test(file) && !file.endsWith('.md')),
      ),
      'Changed tests': given(
        ['npx', 'vitest', 'run'],
        files.filter((file) => IS_TEST.test(file) && !IS_BROWSER_TEST.test(file)),
      ),
      'Changed browser tests': given(['npx', 'playwright', 'test'], browserTests),
    }),
  };
}
