import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Countdown } from '@/client/runtime/countdown';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { Amount } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Balls } from '@/client/ui/balls';
import { BusyButton } from '@/client/ui/busy-button';
import { Badge, Chip } from '@/client/ui/button';
import { Form } from '@/client/ui/form';
import { onArt, panel, sidewaysScroll } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { TextField } from '@/client/ui/text-field';
import { color, font, from, radius, screenHeight, text } from '@/client/ui/tokens';
import { toAsciiDigits } from '@/shared/digits';
import type { SandboxTable } from '@/shared/features/sandbox-games/endpoints';
import { DICE_PICKS } from '@/shared/features/sandbox-games/game-rules';
import { leftToRight } from '@/shared/left-to-right';
import { Dice, Reels } from './pieces';
import type { Table } from './use-table';
import { AboutDraw, DrawVerdict, RoundVerdict } from './verdict';

/** The frame that a phone leaves for a game. */
const LOW = '@media (max-height: 519px)';

const SIDEWAYS = `${LOW} and (min-width: 480px)`;

const Cabinet = styled.section`
  ${panel}
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
  ${SIDEWAYS} {
    --piece: min(20vw - 30px, 33vw - 104px, ${screenHeight(30)});
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(236px, 40%);
    /* There the list of rounds stands beside it. */
    ${from.desktop} {
      --piece: min(20vw - 106px, ${screenHeight(30)});
    }
  }
`;

const Felt = styled.div`
  ${onArt}
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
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
  [role='status'] {
    min-block-size: 1.5em;
    font-weight: 700;
  }
  /* Over the felt, so that it moves no control. */
  [role='alert'] {
    position: absolute;
    inset: auto 8px 8px;
    color: ${color.text};
    text-align: start;
  }
  ${LOW} {
    gap: 4px;
    padding: 8px 10px;
    font-size: ${text.small};
    ${Badge} {
      flex: none;
    }
  }
`;

const Controls = styled(Form)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 10px;
  padding: 12px;
  [role='group'] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(84px, 14%), 1fr));
    gap: 6px;
  }
  ${Chip} {
    padding-inline: 4px;
    text-align: center;
    white-space: normal;
  }
  > button {
    min-block-size: 52px;
    border-radius: ${radius.control};
    font-size: ${text.lead};
  }
  ${LOW} {
    gap: 8px;
    padding: 8px;
    /* One row, which scrolls where the amounts are long. */
    [role='group'] {
      ${sidewaysScroll}
      display: flex;
      margin: -4px -8px;
      padding: 4px 8px;
    }
    ${Chip} {
      flex: 1 0 auto;
      padding-inline: 10px;
    }
    > button {
      min-block-size: 48px;
    }
  }
  ${SIDEWAYS} and (min-height: 300px) {
    [role='group'] {
      flex-wrap: wrap;
    }
    ${Chip} {
      flex-basis: 28%;
      padding-inline: 4px;
    }
  }
`;

const DrawFigures = styled.div`
  display: grid;
  place-items: center;
  gap: 4px;
  [role='timer'] {
    font: 800 ${text.hero} / 1.2 ${font.display};
  }
  ${LOW} {
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    gap: 2px 16px;
    font-size: ${text.tiny};
    small {
      font-size: inherit;
    }
    small + span {
      flex-wrap: nowrap;
      font-size: 17px;
    }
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
    <DrawFigures>
      <AboutDraw>{t('lottery.drawsIn', { 0: leftToRight(nextDraw?.numero) })}</AboutDraw>
      <Countdown seconds={nextDraw?.secondsLeft ?? 0} fromMs={readAtMs} short />
      <small>{t('lottery.lastResult')}</small>
      <Balls numbers={lastResult?.numbers ?? []} size={48} />
    </DrawFigures>
  );
}

export function Board({ table, readAtMs, play }: Table & { table: SandboxTable }): ReactNode {
  const t = useAccountWording();
  const { kind, stakes, rounds, balance, demo, imageUrl } = table;
  const [stake, setStake] = useState(stakes[0] ?? '');
  const [pick, setPick] = useState(kind === 'dice' ? 'over' : '');
  const [isPickMissing, setPickMissing] = useState(false);
  const [last] = rounds;
  const [earlierId] = useState(last?.id);
  // A round from before this visit, or from before a refused stake, would be taken for this one's.
  const isFresh = last && last.id !== earlierId && !play.busy && !play.failure;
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
        <div role="status">
          {kind === 'lottery' ? <DrawVerdict table={table} /> : isFresh && <RoundVerdict round={last} />}
        </div>
        <FailureNote failure={play.failure} />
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
        <BusyButton busy={play.busy}>{t(`sandbox.play.${kind}`)}</BusyButton>
      </Controls>
    </Cabinet>
  );
}
