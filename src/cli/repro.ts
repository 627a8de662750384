import { join } from 'node:path';
import { Command, Option } from 'commander';
import { PERSONA_PASSWORD } from '@/server/features/support/persona';
import type { Scene } from '@/server/features/support/public';
import { sandboxHostName } from '@/server/platform/http/visit';
import { readClientBuild } from '@/server/platform/pages/client-build';
import type { SupportState } from '@/shared/support/code-format';
import { storybookLink } from '@/shared/support/storybook-link';
import { writeSupportCode } from '@/shared/support/write-code';
import { SYSTEM_STATUS } from '@/shared/tenant/system-status';
import { withDatabaseOptions } from './database-options';
import { decode, describeScene, type SceneOptions, sceneOfCode } from './find-scene';
import { listen, type ListenOptions, withListenOptions } from './listen';
import { PACKAGE_ROOT } from './package-root';
import { tenantsOption } from './tenants-folder';

interface Options extends SceneOptions, ListenOptions {
  json?: boolean;
  storybookUrl: string;
}

function describe(scene: Scene, port: number, storybookUrl: string): string {
  const { state } = scene;
  const { tenant, language, mode, status, route, search = '', persona } = state;
  const signIn =
    persona === 'guest'
      ? ''
      : ` Each browser is signed in on its first visit, so use a private window to start again. Both passwords are ${PERSONA_PASSWORD}.`;
  return [
    describeScene(scene),
    `${language}, ${mode} mode, status ${status}, at ${route}${search}`,
    ...scene.caveats,
    '',
    `  Site       http://${sandboxHostName(tenant)}:${port}${route}${search}`,
    `  Storybook  ${storybookLink(storybookUrl, state, writeSupportCode(state))}`,
    '',
    `This is play money with sandbox providers, and nothing is kept.${signIn} Ctrl+C stops it.`,
  ].join('\n');
}

async function serveState(state: SupportState, options: Options, mayMovePort: boolean): Promise<void> {
  // Imported here so that decoding starts without React, Fastify and the database.
  const [{ createReproServer, openThrowaway }, { siteRenderer }] = await Promise.all([
    import('@/server/app/repro-server'),
    import('@/client/app/site-renderer'),
  ]);
  const scene = await sceneOfCode(state, options);
  const build = readClientBuild(join(PACKAGE_ROOT, 'dist'));
  const app = await createReproServer(scene, await openThrowaway(scene.brandFiles), {
    renderer: siteRenderer,
    build,
  });
  console.log(describe(scene, await listen(app, options, mayMovePort), options.storybookUrl));
}

export const reproCommand = withDatabaseOptions(
  withListenOptions(new Command('repro'))
    .description('Serve what a support code describes, on a throwaway database. The real one is only read.')
    .argument('<code...>', 'the support code; spaces and line breaks in it do no harm')
    .option('--json', 'only decode it')
    .addOption(
      new Option('--storybook-url <url>', 'where Storybook is')
        .env('STORYBOOK_URL')
        .default('http://localhost:6006'),
    )
    .addOption(tenantsOption()),
).action(async (pieces: string[], options: Options, command: Command) => {
  const state = decode(pieces.join(' '));
  if (options.json) console.log(JSON.stringify({ ...state, status: SYSTEM_STATUS[state.status] }, null, 2));
  // Support often have the usual server running beside this one.
  else await serveState(state, options, command.getOptionValueSource('port') === 'default');
});
