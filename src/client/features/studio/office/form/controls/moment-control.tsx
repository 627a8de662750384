import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { useTimeZoneName } from '@/client/runtime/office/use-time-zone-name';
import { thenFocusField } from '../field-focus';
import type { ControlProps } from '../field-props';
import { Tool, Tools } from '../field-tools';
import { wallClockOf } from '../moments';

const Boxes = styled.div`
  display: flex;
  gap: 4px;

  input {
    flex: 1 1 auto;
    inline-size: 0;
    padding-inline: 8px 4px;
  }

  [type='date'] {
    flex-grow: 1.25;
  }
`;

const MIDNIGHT = '00:00';

/** A date and a time on the brand's clock, wherever the editor is. They are two boxes, so that a date alone counts. */
export function MomentControl({ frame, value, onChange }: ControlProps): ReactNode {
  const moment = wallClockOf(value, useStudio().timeZone);
  const [savedDate = '', savedTime = ''] = moment?.split('T') ?? [];
  // Either box is empty while it is half typed, and the other must not be lost meanwhile.
  const [typed, setTyped] = useState({ moment, date: savedDate, time: savedTime });
  const { date, time } = typed.moment === moment ? typed : { date: savedDate, time: savedTime };
  function change(nextDate: string, nextTime: string): void {
    const next = nextDate ? `${nextDate}T${nextTime || MIDNIGHT}` : undefined;
    setTyped({ moment: next, date: nextDate, time: nextTime });
    onChange(next && `${next}:00`);
  }
  const aside = (
    <Tools>
      {frame.aside}
      {!frame.required && value !== undefined && (
        <Tool aria-label={`Clear: ${frame.label}`} onClick={thenFocusField(() => change('', ''))}>
          Clear
        </Tool>
      )}
    </Tools>
  );
  const zone = `${useTimeZoneName()} time${date && !time ? ', from the start of that day' : ''}.`;
  return (
    <Field {...frame} aside={aside} hint={[frame.hint, date && zone].filter(Boolean).join(' ') || undefined}>
      {(control) => (
        <Boxes>
          <Input
            {...control}
            type="date"
            max="9999-12-31"
            value={date}
            onChange={({ target }) => change(target.value, time)}
          />
          <Input
            type="time"
            aria-label={`${frame.label}: time of day`}
            value={time}
            onChange={({ target }) => change(date, target.value)}
          />
        </Boxes>
      )}
    </Field>
  );
}
