import type { Preview } from '@storybook/react-vite';
import { TENANTS } from 'virtual:tenants';
import { STATUS_TITLES } from '@/shared/support/situation';
import { AUDIENCES } from '@/shared/tenant/gate';
import { FLOW_REPLIES, NO_OVERRIDES } from './globals';

/** Stands for whatever the tenant itself starts with. */
const TENANT_DEFAULT = 'default';

const LANGUAGE_NAMES = new Map(
  TENANTS.flatMap(({ languages }) => languages.map(({ tag, name }) => [tag, name])),
);

/** Storybook reads an id such as "888" back from the URL as a number, though it types every value as a string. */
export function toolbarValue(tenantId: string): string {
  return /^\d+$/.test(tenantId) ? (Number(tenantId) as unknown as string) : tenantId;
}

function titled(titles: Record<string, string>): { value: string; title: string }[] {
  return Object.entries(titles).map(([value, title]) => ({ value, title }));
}

export const globalTypes: Preview['globalTypes'] = {
  tenant: {
    description: 'Tenant',
    toolbar: {
      icon: 'home',
      dynamicTitle: true,
      items: TENANTS.map(({ id, name }) => ({ value: toolbarValue(id), title: name, right: id })),
    },
  },
  language: {
    description: 'Language',
    toolbar: {
      icon: 'globe',
      dynamicTitle: true,
      items: [
        { value: TENANT_DEFAULT, title: 'Own language' },
        ...[...LANGUAGE_NAMES].map(([tag, name]) => ({ value: tag, title: name, right: tag })),
      ],
    },
  },
  mode: {
    description: 'Light or dark',
    toolbar: {
      icon: 'mirror',
      dynamicTitle: true,
      items: titled({ [TENANT_DEFAULT]: 'Own mode', light: 'Light', dark: 'Dark' }),
    },
  },
  persona: {
    description: 'Persona',
    toolbar: {
      icon: 'user',
      dynamicTitle: true,
      items: AUDIENCES.map((value) => ({ value, title: value.charAt(0).toUpperCase() + value.slice(1) })),
    },
  },
  reply: {
    description: "Server's reply",
    toolbar: { icon: 'transfer', dynamicTitle: true, items: titled(FLOW_REPLIES) },
  },
  status: {
    description: 'System status',
    toolbar: { icon: 'power', dynamicTitle: true, items: titled(STATUS_TITLES) },
  },
};

export const initialGlobals = {
  tenant: toolbarValue(TENANTS[0].id),
  language: TENANT_DEFAULT,
  mode: TENANT_DEFAULT,
  persona: 'guest',
  reply: 'success',
  status: 'normal',
  facts: '',
  route: '',
  query: '',
  ...NO_OVERRIDES,
};
