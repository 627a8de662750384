const layer = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to: { path: to } });

/** Imports run one way: shared ← ui ← runtime ← features ← app, and shared ← platform ← ledger, providers ← features ← app. */
module.exports = {
  forbidden: [
    layer('shared-stands-alone', '^src/shared/', '^src/(client|server|cli)/'),
    layer('shared-is-pure', '^src/shared/', 'node_modules/(react|react-dom|styled-components|fastify)/'),
    layer('ui-knows-no-runtime', '^src/client/ui/', '^src/client/(runtime|features|app)/'),
    layer('runtime-knows-no-feature', '^src/client/runtime/', '^src/client/(features|app)/'),
    layer('features-know-no-app', '^src/(client|server)/features/', '^src/(client|server)/app/'),
    layer('client-knows-no-server', '^src/client/', '^src/(server|cli)/'),
    layer('server-knows-no-client', '^src/server/', '^src/(client|cli)/'),
    layer(
      'platform-knows-no-feature',
      '^src/server/platform/',
      '^src/server/(ledger|providers|features|app)/',
    ),
    layer(
      'ledger-and-providers-know-no-feature',
      '^src/server/(providers|ledger)/',
      '^src/server/(features|app)/',
    ),
    {
      name: 'client-features-meet-by-route-modal-or-slot',
      severity: 'error',
      from: { path: '^src/client/features/([^/]+)/' },
      to: { path: '^src/client/features/', pathNot: '^src/client/features/$1/' },
    },
    {
      name: 'server-features-share-only-queries',
      severity: 'error',
      from: { path: '^src/server/features/([^/]+)/' },
      to: { path: '^src/server/features/', pathNot: ['^src/server/features/$1/', '/queries\\.ts$'] },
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
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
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
