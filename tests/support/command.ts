import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from '../../scripts/serve-samples.js';

export function marquee(args, env = {}, input = '') {
  return new Promise((done) => {
    execFile(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

/** Runs `marquee repro` on a free port, and resolves once it has printed its links. */
export async function startRepro(args, env) {
  const child = spawn(process.execPath, [BIN, 'repro', ...args], {
    env: { ...process.env, ...env, PORT: '0' },
  });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((ready, failed) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text).includes('Ctrl+C') && ready());
    exited.then(() => failed(new Error(`marquee repro stopped:\n${output}`)));
  });
  const [siteUrl, storybookUrl] = ['Site', 'Storybook'].map(
    (label) => new RegExp(`^ +${label} +(\\S+)`, 'm').exec(output)[1],
  );
  return { output, siteUrl, storybookUrl, stop: () => (child.kill(), exited) };
}
