import { createElement, Suspense } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MEMBERS } from '@/shared/tenant/gate';
import { assemble } from './assembly';
import { Guard } from './guard';
import { lazyPart } from './lazy-part';
import { createRuntime, RuntimeProvider } from './runtime';

const ALLOWS = { Component: ({ children }) => children };
const REFUSES = { Component: () => 'Refused' };
const LOADING = { Component: lazyPart('Loading', () => new Promise(() => undefined)) };

/** What a guest is shown of a guarded form, when each of these parts fills the slot for a feature of its own. */
function shown(...parts) {
  const assembly = assemble(parts.map((part) => ({ slots: { check: part } })));
  const status = { info: { flags: {}, settings: {} } };
  const runtime = createRuntime(assembly, undefined, {
    language: 'en',
    wording: {},
    answers: [['status', {}, status]],
  });
  const guarded = createElement(
    Suspense,
    { fallback: 'Waiting' },
    createElement(Guard, { name: 'check' }, 'Form'),
  );
  return renderToString(createElement(RuntimeProvider, { runtime }, guarded)).replace(/<[^>]*>/g, '');
}

test('a guard shows its children once, and only if every part lets them through', () => {
  expect(shown(ALLOWS, ALLOWS)).toBe('Form');
  expect(shown(ALLOWS, REFUSES)).toBe('Refused');
  expect(shown(REFUSES, ALLOWS)).toBe('Refused');
});

test('a guard fails closed while a part loads, when its gate is shut, and when nothing fills it', () => {
  expect(shown(LOADING)).toBe('Waiting');
  expect(shown({ ...ALLOWS, gate: MEMBERS })).toBe('');
  expect(shown()).toBe('Waiting');
});
