import type { Meta } from '@storybook/react-vite';
import { useState } from 'react';
import { sample } from '@stories/story';
import { BusyButton } from './busy-button';
import { Checkbox } from './checkbox';
import { Form } from './form';
import { Stack } from './layout';
import { Tabs } from './tabs';
import { TextField } from './text-field';

export default { title: 'UI kit/Form' } satisfies Meta;

export const Controls = sample(() => {
  const [tab, setTab] = useState('First');
  const [busy, setBusy] = useState(false);
  return (
    <Tabs options={['First', 'Second']} value={tab} labelOf={String} onChange={setTab}>
      <Stack as={Form} onSubmit={() => setBusy(true)} onChange={() => setBusy(false)}>
        <TextField label="With a hint" hint="The hint" required />
        <TextField label="With an error" error="The error" />
        <Checkbox label="A choice" />
        <BusyButton busy={busy}>Submit</BusyButton>
      </Stack>
    </Tabs>
  );
});
