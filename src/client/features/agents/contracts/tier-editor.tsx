import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { useAmountHint } from '@/client/runtime/forms/typed-amount';
import { Amount, useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { IconButton, TextButton } from '@/client/ui/button';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Row } from '@/client/ui/layout';
import { TextField } from '@/client/ui/text-field';
import { color, radius, text } from '@/client/ui/tokens';
import type { ContractKind } from '@/shared/features/agents/kinds';
import { grossOn, MAX_TIERS, type Tier } from '@/shared/features/agents/tiers';
import { subMinorToMajor, subMinorPerMinor } from '@/shared/money/sub-minor';
import { readTypedAmount } from '@/shared/money/typed-amount';
import { Rate } from './rate';
import { readCount, readTiers, rowsOf } from './typed-tiers';

const Group = styled.fieldset`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
  min-inline-size: 0;
  margin: 0;
  padding: 4px 12px 12px;
  border: 1px solid ${color.line};
  border-radius: min(${radius.card}, 14px);
  legend {
    padding-inline: 6px;
    color: ${color.muted};
    font-size: ${text.small};
  }
  > .whole {
    grid-column: 1 / -1;
  }
`;

const WithButton = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  /* Level with the field's box, whether or not a note stands under it. */
  > button {
    margin-block-start: 29px;
  }
`;

const DECIMAL = { inputMode: 'decimal', dir: 'ltr', maxLength: 24 } as const;

interface Props {
  kind: ContractKind;
  /** The upline's, to show what would be left of it. */
  own?: readonly Tier[];
}

/** Tries the tiers, as typed so far, on a made-up period, with the code that settles real ones. */
function WhatIf({ kind, own }: Props): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const { currency, numbers } = money;
  const understood = useAmountHint();
  const [base, setBase] = useState(currency.decimals > 0 ? '10000' : '100000000');
  const [active, setActive] = useState('10');
  const [baseMinor, unit] = [readTypedAmount(base, currency, numbers), subMinorPerMinor(currency.decimals)];
  const on = (tiers: readonly Tier[]): ReturnType<typeof grossOn> =>
    grossOn(
      tiers,
      typeof baseMinor === 'bigint' ? baseMinor * unit : -1n,
      readCount(active, numbers) ?? 0,
      unit,
    );
  const { tier, grossSubMinor } = on(readTiers(useCurrentForm().values, money).tiers);
  const leftSubMinor = own && on(own).grossSubMinor - grossSubMinor;
  return (
    <Group>
      <legend>{t('tiers.whatIf')}</legend>
      <TextField
        {...DECIMAL}
        label={t(kind === 'dividend' ? 'column.netLoss' : 'column.validBet')}
        value={base}
        hint={understood(base)}
        error={typeof baseMinor === 'object' ? t(baseMinor.key, baseMinor.values) : undefined}
        onChange={({ target }) => setBase(target.value)}
      />
      <TextField
        {...DECIMAL}
        label={t('column.activeMembers')}
        value={active}
        onChange={({ target }) => setActive(target.value)}
      />
      <FigureLines $boxed className="whole" aria-live="polite">
        <Figure label={t(tier ? 'column.rate' : 'statement.noTier')}>
          <Rate value={tier?.rate ?? '0'} />
        </Figure>
        <Figure label={t('tiers.theyGet')}>
          <Amount value={subMinorToMajor(grossSubMinor, currency.decimals)} />
        </Figure>
        {leftSubMinor !== undefined && (
          <Figure label={t(leftSubMinor < 0n ? 'tiers.youLack' : 'tiers.youKeep')}>
            <Amount
              value={subMinorToMajor(leftSubMinor < 0n ? -leftSubMinor : leftSubMinor, currency.decimals)}
            />
          </Figure>
        )}
      </FigureLines>
    </Group>
  );
}

/** Fields of the form above it. `readTiers` reads them. */
export function TierEditor({ kind, own }: Props): ReactNode {
  const t = useAccountWording();
  const { currency } = useMoney();
  const { values, change } = useCurrentForm();
  const understood = useAmountHint();
  const rows = rowsOf(values);
  const fresh = String(Math.max(...rows.map(Number)) + 1);
  return (
    <>
      {rows.map((row, index) => (
        <Group key={row}>
          <legend>{t('tiers.numbered', { 0: index + 1 })}</legend>
          <WithButton className="whole">
            <Field
              {...DECIMAL}
              name={`from${row}`}
              label={t(kind === 'dividend' ? 'tiers.fromLoss' : 'tiers.fromBets')}
              hint={understood(values[`from${row}`])}
              after={currency.code}
            />
            {rows.length > 1 && (
              <IconButton
                type="button"
                aria-label={t('tiers.remove')}
                onClick={() => change('rows', rows.toSpliced(index, 1).join(' '))}
              >
                <Trash2 size={18} />
              </IconButton>
            )}
          </WithButton>
          <Field {...DECIMAL} inputMode="numeric" name={`active${row}`} label={t('column.activeMembers')} />
          <Field {...DECIMAL} name={`rate${row}`} label={t('column.rate')} after="%" />
        </Group>
      ))}
      {rows.length < MAX_TIERS && (
        <Row>
          <TextButton type="button" onClick={() => change('rows', [...rows, fresh].join(' '))}>
            <Plus size={16} />
            {t('tiers.add')}
          </TextButton>
        </Row>
      )}
      <WhatIf kind={kind} own={own} />
    </>
  );
}
