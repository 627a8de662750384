import type { Plugin } from 'vite';

/**
 * Lets the bundler leave out the components of React Router that nothing imports. The package does not mark their
 * definitions as free of side effects, so every visitor would fetch them all.
 */
export function shakeRouter(): Plugin {
  return {
    name: 'marquee:shake-router',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    transform: {
      filter: { id: /node_modules\/react-router\/dist\/.*\.mjs$/ },
      handler: (code) => ({
        code: code
          .replace(/^(var \w+ = )(React\d*\.(?:forwardRef|memo)\()/gm, '$1/* @__PURE__ */ $2')
          // These name components for React's developer tools, and count as uses of them.
          .replace(/^\w+\.displayName = "\w+";$/gm, ''),
        map: null,
      }),
    },
  };
}
