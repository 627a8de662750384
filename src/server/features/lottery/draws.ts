import type { CallContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import type { DrawResult, NextDraw } from '@/shared/features/lottery/endpoints';

export interface Draw {
  numero: string;
  drawAt: string;
}

export function describeNextDraw({ nowMs }: CallContext, { numero, drawAt }: Draw): NextDraw {
  const atMs = Date.parse(drawAt);
  return {
    numero,
    drawAt: new Date(atMs).toISOString(),
    secondsLeft: Math.max(0, Math.ceil((atMs - nowMs) / 1000)),
  };
}

export function describeResult(
  context: CallContext,
  { numero, drawAt, numbers }: Draw & { numbers: string[] },
): DrawResult {
  return { numero, numbers, ...timestampFields(Date.parse(drawAt), context) };
}
