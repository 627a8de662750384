import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { browserFloorRule } from './scripts/browser-floor/lint-rule.js';
import { LITERAL_TEXT } from './scripts/literal-text.js';
import { PROVIDER_COMPARISONS } from './scripts/provider-comparisons.js';

const tests = ['tests/**', '**/*.test.{ts,tsx}'];

const STYLE_RULES = [
  {
    selector: 'TemplateElement[value.raw=/#[0-9a-fA-F]{3,8}\\b|\\b(rgba?|hsla?|oklch)\\(/]',
    message: 'Use a token from ui/tokens, so that every brand and both modes get the right colour.',
  },
  {
    selector: 'TemplateElement[value.raw=/(margin|padding|border)-(left|right)\\b|\\s(left|right):/]',
    message: 'Use a logical property, so that right-to-left languages mirror.',
  },
];

export default defineConfig(
  { ignores: ['dist', 'storybook-static', 'test-results', '.data'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,storybook,scripts}/**/*.{ts,tsx}'],
    ignores: tests,
    // The rules that need types are in .oxlintrc.json.
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-syntax': ['error', ...PROVIDER_COMPARISONS],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^\\.\\./\\.\\./(?!.*package\\.json$)',
              message: 'Import it by its alias, such as "@/shared/…".',
            },
          ],
        },
      ],
    },
  },
  {
    // Storybook bundles its own page itself, without our aliases, and compiles its JSX to React.createElement.
    files: ['storybook/{manager,panel/*}.tsx'],
    languageOptions: { parserOptions: { jsxPragma: 'React' } },
    rules: { 'no-restricted-imports': ['error', { patterns: ['@/*'] }] },
  },
  {
    files: ['src/client/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.strict],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'styled-components',
          importNames: ['default'],
          message: 'The default export crashes server rendering. Import { styled }.',
        },
        {
          name: 'react-router-dom',
          importNames: ['Link', 'NavLink', 'Form', 'Routes', 'Route', 'useRoutes', 'useParams'],
          message:
            "Used anywhere, these add to every visitor's first script. Use SiteLink, matchPath or useMatch.",
        },
      ],
      'no-restricted-syntax': ['error', ...PROVIDER_COMPARISONS, ...STYLE_RULES],
    },
  },
  {
    files: ['src/{client,shared/theme}/**/*.{ts,tsx}'],
    ignores: [...tests, '**/*.stories.tsx'],
    plugins: { marquee: { rules: { 'browser-floor': browserFloorRule } } },
    rules: { 'marquee/browser-floor': 'error' },
  },
  {
    // The back office is in English only, and stories hold sample text.
    files: ['src/client/**/*.tsx'],
    ignores: [...tests, '**/office/**', '**/*.stories.tsx'],
    rules: { 'no-restricted-syntax': ['error', ...PROVIDER_COMPARISONS, ...STYLE_RULES, ...LITERAL_TEXT] },
  },
);
