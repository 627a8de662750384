import type { StoryObj } from '@storybook/react-vite';
import { waitFor } from 'storybook/test';
import type { Setup } from './stage/setup';

type Play = NonNullable<StoryObj['play']>;

/** By selector, since the labels change with the toolbar's language. */
function find(selector: string): Promise<HTMLElement> {
  return waitFor(
    () => {
      const element = document.querySelector<HTMLElement>(selector);
      if (!element) throw new Error(`Nothing matches ${selector}`);
      return element;
    },
    { timeout: 10_000 },
  );
}

const FORM = ':is([role=dialog], main) form';
const SUBMIT = `${FORM} > button`;
export const SEND_CODE = '[name=verificationCode] + button';
export const BUSY = '[aria-disabled=true]';

export const SMS_ONLY: Setup['flags'] = {
  REG3: true,
  USERNAMEREG3: false,
  ONECLICKREG3: false,
  MOBILENUMREG3: true,
  MOBILENUMPASSREG3: false,
  COMM3: true,
  MOBILEVERCODELOGIN3: true,
};

export const BOT_CHECK_PENDING: Setup = {
  site: ({ operations }) => ({ operations: { ...operations, botCheck: { provider: 'altcha' } } }),
  calls: { botChallenge: 'loading' },
};

/** A `play` function that fills fields by name, presses a button, and waits for what should then show. */
export function fillIn(
  values: Record<string, string>,
  { press = SUBMIT, until = '[role=alert]' } = {},
): Play {
  return async ({ userEvent }) => {
    // A brand that does not offer the form gets a note in its place.
    if ((await find(`${press}, [role=note]`)).role === 'note') return;
    for (const [name, value] of Object.entries(values)) {
      await userEvent.click(await find(`${FORM} [name=${name}]`));
      if (value !== 'on') await userEvent.paste(value);
    }
    await userEvent.click(await find(press));
    await find(until);
  };
}

/** A `play` function that presses one thing, and waits for what should then show. */
export function pressOn(press: string, until = '[role=dialog]'): Play {
  return fillIn({}, { press, until });
}

/** A `play` function for a field with no name. `keys` may hold such as `{Enter}`. */
export function typeInto(field: string, keys: string, until: string): Play {
  return async ({ userEvent }) => {
    const found = await find(`${field}, [role=note]`);
    if (found.role === 'note') return;
    await userEvent.type(found, keys);
    await find(until);
  };
}

export function inTurn(...plays: Play[]): Play {
  return async (context) => {
    for (const play of plays) await play(context);
  };
}
