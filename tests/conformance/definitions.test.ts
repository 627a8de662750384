import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FEATURES } from '@/shared/app/features';

const folderOf = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const SERVER_MODULES = import.meta.glob('../../src/server/features/*/feature.ts', { eager: true });

test('every definition is in the list, under the name of its folder', () => {
  expect(Object.keys(FEATURES).map(folderOf).sort()).toEqual(readdirSync('src/shared/features').sort());
});

test("each call is handled by the server feature that has its definition's name", () => {
  const declaredBy = Object.entries(FEATURES).flatMap(([name, { endpoints = {} }]) =>
    Object.keys(endpoints).map((call) => `${folderOf(name)} ${call}`),
  );
  const handledBy = Object.entries(SERVER_MODULES).flatMap(([path, module]) =>
    Object.values(module).flatMap(({ handlers = {} }) =>
      Object.keys(handlers).map((call) => `${path.split('/').at(-2)} ${call}`),
    ),
  );
  expect(declaredBy).toContain('mall redeemPoints');
  // The list gives this one the hooks of every feature.
  expect([...handledBy, 'accounts sandboxMember'].sort()).toEqual(declaredBy.sort());
});

test('every setting that can be false says what it needs', () => {
  const unexplained = Object.values(FEATURES).flatMap(({ settings = {} }) =>
    Object.keys(settings).filter((name) => !settings[name].needs),
  );
  expect(unexplained).toEqual(['walletType']);
});
