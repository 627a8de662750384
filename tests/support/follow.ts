import { expect, onTestFinished } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { TenantRegistry } from '@/server/tenants/serving/registry';
import { watchTenants } from '@/server/tenants/serving/watch-tenants';

export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** A registry that follows a directory. Its clock moves only when the test says. */
export async function follow(directory) {
  const [events, warnings, errors] = [[], [], []];
  const clock = { now: 0, nowMs: () => clock.now };
  const onEvent = (event) => events.push(event);
  const registry = new TenantRegistry(directory, { definitions: DEFINITIONS, clock, onEvent });
  const warn = (message) => warnings.push(message);
  const stop = await watchTenants(registry, (error) => errors.push(error), { warn, pollMs: 20 });
  onTestFinished(async () => {
    await stop();
    expect(errors).toEqual([]);
  });
  return { registry, clock, events, warnings, name: () => registry.byId('demo')?.identity.name };
}
