import { matchPath } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { OFFICE_PAGES } from '@/client/app/office/office';
import { SITE_PARTS } from '@/client/app/site-parts';
import { ENDPOINTS } from '@/shared/app/definitions';
import { checkAnswer } from '@stories/stage/check-answer';
import { FLOWS } from '@stories/stage/flows';

const exportsOf = (modules) => Object.values(modules).flatMap((module) => Object.values(module));

const STORIES = exportsOf(import.meta.glob('../../src/client/**/*.stories.tsx', { eager: true }));
const MACHINES = exportsOf(import.meta.glob('../../src/**/*-machine.ts', { eager: true })).filter(
  (exported) => exported.states,
);

test('every route, modal and landing block has a story', () => {
  const shown = STORIES.map(({ parameters }) => parameters?.setup?.subject);
  const subjects = SITE_PARTS.filter(({ kind }) => ['page', 'modal', 'block'].includes(kind)).map(
    ({ kind, id }) => `${kind} ${id}`,
  );
  expect(subjects).toEqual(expect.arrayContaining(['page /', 'modal login', 'block banners']));
  expect(subjects.filter((subject) => !shown.includes(subject))).toEqual([]);
});

test('every page of the back office has a story', () => {
  const shown = STORIES.map(({ parameters }) => parameters?.setup?.path?.split('?')[0] ?? '');
  const lacking = OFFICE_PAGES.filter(({ path }) => !shown.some((each) => matchPath(`/office${path}`, each)));
  expect(OFFICE_PAGES.length).toBeGreaterThan(1);
  expect(lacking).toEqual([]);
});

test('every state of every machine has a story', () => {
  const shown = STORIES.flatMap(({ parameters }) => parameters?.states ?? []);
  const states = MACHINES.flatMap(({ id, states }) => Object.keys(states).map((state) => `${id} ${state}`));
  expect(states).toContain('login editing');
  expect(states.filter((state) => !shown.includes(state))).toEqual([]);
});

test('every call that writes has its replies', () => {
  const writes = Object.keys(ENDPOINTS).filter((name) => ENDPOINTS[name].method !== 'GET');
  expect(writes).toContain('redeemPoints');
  expect(writes.filter((name) => !FLOWS[name])).toEqual([]);
});

test("a fixture that breaks its endpoint's schema is an error", () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  expect(() => checkAnswer('loginCode', { expiredMinutes: '3' })).toThrow(/loginCode.*expiredMinutes/);
  checkAnswer('loginCode', { expiredMinutes: 3 });
  expect(logged).toHaveBeenCalledOnce();
});
