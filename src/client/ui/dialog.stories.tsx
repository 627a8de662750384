import type { Meta } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { sample } from '@stories/story';
import { Button } from './button';
import { Dialog } from './dialog';
import { Muted, Stack } from './layout';

export default { title: 'UI kit/Dialog' } satisfies Meta;

function Example(): ReactNode {
  const [open, setOpen] = useState(true);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Open</Button>
      {open && (
        <Dialog title="Time for a break?" onClose={close}>
          <Stack>
            <Muted>The focus stays in here until the dialog closes.</Muted>
            <Button onClick={close}>Take a break</Button>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

export const Default = sample(Example);
export const SheetOnAPhone = sample(Example, { viewport: 'phone' });
