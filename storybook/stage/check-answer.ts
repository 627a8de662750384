import { Ajv } from 'ajv';
import type { EndpointName } from '@/shared/api/endpoints';
import { ENDPOINTS } from '@/shared/app/definitions';

const ajv = new Ajv({ strict: false });

/** Every answer that a story gets passes through here, so no fixture can drift from what the server publishes. */
export function checkAnswer(name: EndpointName, answer: unknown): void {
  if (ajv.validate(ENDPOINTS[name].response, answer)) return;
  const message = `The story's answer to ${name} breaks that endpoint's schema: ${ajv.errorsText()}`;
  // Logged as well, since a form would show a thrown error as an ordinary failure.
  console.error(message);
  throw new Error(message);
}
