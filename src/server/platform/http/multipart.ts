import { fastifyMultipart } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MAX_IMAGE_BYTES, MAX_PROOFS } from '@/shared/money/proofs';
import { Refusal } from './refusal';

/** Above any text that a schema accepts, so that none is cut short before it is checked. */
const MAX_FIELD_BYTES = 8192;

/** The parser reads to the end of a part that is too large, however far that is. */
const MAX_BODY_BYTES = (MAX_PROOFS + 1) * MAX_IMAGE_BYTES;

export async function acceptMultipart(app: FastifyInstance): Promise<void> {
  await app.register(fastifyMultipart, {
    limits: { fileSize: MAX_IMAGE_BYTES, files: MAX_PROOFS, fields: 10, fieldSize: MAX_FIELD_BYTES },
  });
}

function tooLarge(maxFileBytes?: number): Refusal {
  const refusal = new Refusal(413, 'image_too_large');
  return maxFileBytes
    ? refusal.withStaffMessage(`The file is too large. The limit is ${maxFileBytes / 2 ** 20} MB.`)
    : refusal.about('images');
}

function refusalOf(error: unknown, maxFileBytes?: number): Refusal {
  const { code, message } = error as { code?: string; message: string };
  if (code === 'FST_REQ_FILE_TOO_LARGE') return tooLarge(maxFileBytes);
  if (!maxFileBytes && (code === 'FST_FILES_LIMIT' || code === 'ERR_STREAM_PREMATURE_CLOSE'))
    return new Refusal(400, 'image_count').about('images');
  return new Refusal(400, 'bad_request', { 0: message });
}

async function readParts(request: FastifyRequest, maxFileBytes?: number): Promise<Record<string, unknown>> {
  const [fields, files] = [new Map<string, unknown>(), new Map<string, Blob[]>()];
  try {
    for await (const part of request.parts(
      maxFileBytes ? { limits: { fileSize: maxFileBytes, files: 1 } } : {},
    )) {
      const name = part.fieldname.replace(/\[\d*\]$/, '');
      if (part.type === 'field') fields.set(name, part.value);
      else files.set(name, [...(files.get(name) ?? []), new Blob([new Uint8Array(await part.toBuffer())])]);
    }
  } catch (error) {
    throw refusalOf(error, maxFileBytes);
  }
  return Object.fromEntries([...fields, ...files]);
}

/** Read only once the caller is authorised, so a stranger cannot make the server hold megabytes. */
export function readMultipart(
  request: FastifyRequest,
  maxFileBytes?: number,
): Promise<Record<string, unknown>> {
  return new Promise((done, refuse) => {
    let bytes = 0;
    readParts(request, maxFileBytes).then(done, refuse);
    request.raw.on('data', ({ length }: Buffer) => {
      if ((bytes += length) > MAX_BODY_BYTES + (maxFileBytes ?? 0)) refuse(tooLarge(maxFileBytes));
    });
  });
}
