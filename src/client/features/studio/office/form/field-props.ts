import type { ComponentProps, ComponentType } from 'react';
import type { Slot } from '@/shared/site/slot';
import type { JsonPath } from '@/shared/tenant/findings';
import type { Field } from '../kit/field';

/** A value of the draft, and what its field says about it. */
export interface FieldProps {
  file: string;
  path: JsonPath;
  slot: Slot;
  label: string;
  hint?: string;
  required?: boolean;
}

/** A field that holds others. It is handed what draws them, because that in turn draws this. */
export interface NestingProps extends FieldProps {
  Inner: ComponentType<FieldProps>;
}

export interface ControlProps extends Pick<FieldProps, 'file' | 'path' | 'slot'> {
  /** Its label, notes and tools. */
  frame: Omit<ComponentProps<typeof Field>, 'children'> & { hint?: string };
  /** A draft may hold anything, so a control checks what it is given. */
  value: unknown;
  /** `undefined` clears it. */
  onChange: (value: unknown) => void;
  /** What visitors see while it is empty. */
  placeholder?: string;
  /** That of the value, if it has one for each language. */
  language?: string;
}

export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export function isInside(path: JsonPath | undefined, outer: JsonPath): boolean {
  return path !== undefined && outer.every((step, depth) => step === path[depth]);
}
