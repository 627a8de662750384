import type { Meta } from '@storybook/react-vite';
import { Landmark, Zap } from 'lucide-react';
import { useState } from 'react';
import { sample } from '@stories/story';
import { Choices as ChoiceCards } from './choices';
import { DataTable } from './data-table';
import { Figure, FigureLines, FigureTiles } from './figures';
import { Stack } from './layout';

export default { title: 'UI kit/Records' } satisfies Meta;

const ROWS = [
  { name: 'Deposit', figure: '50.00' },
  { name: 'Withdrawal', figure: '20.00' },
];

const figures = ROWS.map(({ name, figure }) => (
  <Figure key={name} label={name}>
    {figure}
  </Figure>
));

export const Figures = sample(() => (
  <Stack>
    <FigureTiles>{figures}</FigureTiles>
    <FigureLines $boxed>{figures}</FigureLines>
  </Stack>
));

export const Table = sample(() => (
  <DataTable
    label="Records"
    rows={ROWS}
    columns={[
      { title: 'Type', cell: ({ name }) => <strong>{name}</strong> },
      { title: 'Amount', cell: ({ figure }) => figure, atEnd: true },
    ]}
  />
));

export const Choices = sample(function Chooser() {
  const [value, setValue] = useState('online');
  const options = [
    { value: 'online', title: 'Online', note: 'At once', icon: Zap },
    { value: 'bank', title: 'Bank', note: 'Within a day', icon: Landmark },
  ];
  return <ChoiceCards name="way" label="How?" options={options} value={value} onChange={setValue} />;
});
