const layer = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to: { path: to } });

const SIDE = '^src/(?:shared|client|server)';

/**
 * Imports run one way: shared ← ui ← runtime ← features ← app, and
 * shared ← tenants ← platform ← ledger, providers ← features ← app.
 */
module.exports = {
  forbidden: [
    layer('shared-stands-alone', '^src/shared/', '^src/(client|server|cli)/'),
    layer('shared-is-pure', '^src/shared/', 'node_modules/(react|react-dom|styled-components|fastify)/'),
    layer('client-knows-no-server', '^src/client/', '^src/(server|cli)/'),
    layer('server-knows-no-client', '^src/server/', '^src/(client|cli)/'),
    layer('core-knows-no-feature', `${SIDE}/(?!features/|app/)`, `${SIDE}/(features|app)/`),
    layer('features-know-no-app', `${SIDE}/features/`, `${SIDE}/app/`),
    layer('ui-knows-no-runtime', '^src/client/ui/', '^src/client/runtime/'),
    layer(
      'platform-knows-no-ledger-or-provider',
      '^src/server/(platform|tenants)/',
      '^src/server/(ledger|providers)/',
    ),
    {
      name: 'client-features-meet-by-route-modal-or-slot',
      severity: 'error',
      from: { path: '^src/client/features/([^/]+)/' },
      to: { path: '^src/client/features/', pathNot: '^src/client/features/$1/' },
    },
    {
      name: 'server-features-share-only-public',
      severity: 'error',
      from: { path: '^src/server/features/([^/]+)/' },
      to: { path: '^src/server/features/', pathNot: ['^src/server/features/$1/', '/public\\.ts$'] },
    },
    {
      name: 'only-the-ledger-touches-its-tables',
      severity: 'error',
      from: { pathNot: '^src/server/ledger/' },
      to: { path: '^src/server/ledger/tables' },
    },
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { path: '^src/(shared|client)/', pathNot: 'site-renderer' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'compile-reads-no-disk-database-or-clock',
      severity: 'error',
      from: { path: '^src/server/tenants/compile/' },
      to: {
        path: [
          '^(node:)?fs(/promises)?$',
          '^src/server/platform/(db/|clock)',
          '^src/server/tenants/(sources|serving)/',
        ],
        reachable: true,
      },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(test|stories)\\.tsx?$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'node', 'default'],
    },
  },
};
