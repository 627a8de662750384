// Loaded before a process under test. From a thread of its own, it kills the process once it passes a cap. The time is
// the processor's and not the clock's, so a busy machine cannot fail a test.
import { writeSync } from 'node:fs';
import { isMainThread, Worker } from 'node:worker_threads';

const [maxMb, maxSeconds] = [Number(process.env.CAP_MB), Number(process.env.CAP_SECONDS)];

if (isMainThread) new Worker(new URL(import.meta.url), { execArgv: [] }).unref();
else {
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    const [mb, seconds] = [process.memoryUsage.rss() / 2 ** 20, (user + system) / 1e6];
    if (mb <= maxMb && seconds <= maxSeconds) return;
    writeSync(2, `Over the cap: ${mb.toFixed(0)} MB, ${seconds.toFixed(1)} s\n`);
    process.kill(process.pid, 'SIGKILL');
  }, 20);
}
