import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { SandboxRound, SandboxTable } from '../../../shared/api/sandbox-games';
import { toAsciiDigits } from '../../../shared/digits';
import { DICE_PICKS } from '../../../shared/games/sandbox-rules';
import { Countdown } from '../../runtime/countdown';
import { FailureNote } from '../../runtime/forms/account-form';
import { Amount, useMoney } from '../../runtime/money';
import { useAccountWording } from '../../runtime/use-account-wording';
import { Balls } from '../../ui/balls';
import { BusyButton } from '../../ui/busy-button';
import { Badge, Chip } from '../../ui/button';
import { Form } from '../../ui/form';
import { onArt, panel } from '../../ui/layout';
import { Picture } from '../../ui/picture';
import { TextField } from '../../ui/text-field';
import { color, font, radius, text } from '../../ui/tokens';
import { Dice, Reels } from './pieces';
import type { Table } from './use-table';

const Cabinet = styled.section`
  ${panel}
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
`;

const Felt = styled.div`
  ${onArt}
  display: grid;
  grid-template-rows: auto 1fr auto;
  place-items: center;
  gap: 10px;
  padding: 12px 14px;
  text-align: center;
  > img {
    position: absolute;
    z-index: -1;
    inline-size: 130%;
    block-size: 130%;
    opacity: 0.4;
    object-fit: cover;
    filter: blur(40px);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    inline-size: 100%;
    font-size: ${text.small};
  }
  [role='timer'] {
    font: 800 ${text.hero} / 1.2 ${font.display};
  }
  [role='status'] {
    min-block-size: 1.5em;
    font-weight: 700;
  }
`;

const Controls = styled(Form)`
  display: grid;
  gap: 10px;
  padding: 12px;
  [role='group'] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(84px, 14%), 1fr));
    gap: 6px;
  }
  ${Chip} {
    padding-inline: 4px;
    white-space: normal;
  }
  > button {
    min-block-size: 52px;
    border-radius: ${radius.control};
    font-size: ${text.lead};
  }
  [role='alert'] {
    color: ${color.text};
  }
`;

function Draw({
  table: { nextDraw, lastResult },
  readAtMs,
}: {
  table: SandboxTable;
  readAtMs: number;
}): ReactNode {
  const t = useAccountWording();
  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 4 }}>
      <p>{t('lottery.drawsIn', { 0: `\u2066${nextDraw?.numero}\u2069` })}</p>
      <Countdown seconds={nextDraw?.secondsLeft ?? 0} fromMs={readAtMs} short />
      <small>{t('lottery.lastResult')}</small>
      <Balls numbers={lastResult?.numbers ?? []} size={48} />
    </div>
  );
}

/** A prize that is no more than the stake is never called a win. */
function useVerdict(round: SandboxRound | undefined): string {
  const t = useAccountWording();
  const money = useMoney();
  if (!round) return '';
  if (round.win === undefined)
    return t('sandbox.ticketHeld', { 0: round.pick, 1: `\u2066${round.numero}\u2069` });
  if (Number(round.win) > Number(round.stake)) return t('sandbox.won', { 0: money.text(round.win) });
  return t(Number(round.win) > 0 ? 'sandbox.stakeBack' : 'sandbox.lost');
}

export function Board({ table, readAtMs, play }: Table & { table: SandboxTable }): ReactNode {
  const t = useAccountWording();
  const { kind, stakes, rounds, balance, demo, imageUrl } = table;
  const [stake, setStake] = useState(stakes[0] ?? '');
  const [pick, setPick] = useState(kind === 'dice' ? 'over' : '');
  const [isPickMissing, setPickMissing] = useState(false);
  const [last] = rounds;
  const verdict = useVerdict(last);
  const submit = (): void => {
    const isMissing = kind === 'lottery' && pick === '';
    setPickMissing(isMissing);
    if (!isMissing && !play.busy) play.run({ stake, pick });
  };
  return (
    <Cabinet>
      <Felt>
        <Picture src={imageUrl} loading="eager" />
        <header>
          <Badge>{t('games.sandbox')}</Badge>
          <p>
            {t(demo ? 'sandbox.demoBalance' : 'wallet.balance')}{' '}
            <b>
              <Amount value={balance} />
            </b>
          </p>
        </header>
        {kind === 'slot' && <Reels stops={last?.outcome ?? [1, 3, 6]} turning={play.busy} />}
        {kind === 'dice' && <Dice outcome={last?.outcome ?? [2, 4]} rolling={play.busy} />}
        {kind === 'lottery' && <Draw table={table} readAtMs={readAtMs} />}
        <p role="status">{!play.busy && verdict}</p>
      </Felt>
      <Controls onSubmit={submit}>
        {kind === 'dice' && (
          <div role="group" aria-label={t('sandbox.pick')}>
            {DICE_PICKS.map((each) => (
              <Chip key={each} type="button" aria-pressed={each === pick} onClick={() => setPick(each)}>
                {t(`prize.${each}`)}
              </Chip>
            ))}
          </div>
        )}
        {kind === 'lottery' && (
          <TextField
            label={t('sandbox.digits')}
            error={isPickMissing ? t('sandbox.digitsNeeded') : undefined}
            inputMode="numeric"
            autoComplete="off"
            dir="ltr"
            value={pick}
            onChange={({ target }) => setPick(toAsciiDigits(target.value).replace(/\D/g, '').slice(0, 3))}
          />
        )}
        <div role="group" aria-label={t('column.stake')}>
          {stakes.map((each) => (
            <Chip key={each} type="button" aria-pressed={each === stake} onClick={() => setStake(each)}>
              <Amount value={each} />
            </Chip>
          ))}
        </div>
        <FailureNote failure={play.failure} />
        <BusyButton busy={play.busy}>{t(`sandbox.play.${kind}`)}</BusyButton>
      </Controls>
    </Cabinet>
  );
}
