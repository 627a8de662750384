import type { Socket } from 'node:net';
import { deserialize, serialize } from 'node:v8';
import { loggable } from '../loggable';
import { DatabaseUnusable, type Db } from './database';

/** Work that a command does on the database. Its input and result are plain data, as they may cross a socket. */
export type TaskTable = Readonly<Record<string, (db: Db, input: never) => Promise<unknown>>>;

export interface TaskRequest {
  name: string;
  input: unknown;
}

type TaskReply = { result: unknown } | { error: string };

export async function doTask(db: Db, tasks: TaskTable, { name, input }: TaskRequest): Promise<unknown> {
  const task = tasks[name];
  if (!task) throw new Error('the running server is of another release. Restart it');
  return task(db, input as never);
}

/** Not with an iterator, which would close the socket before the reply. */
function readMessage(socket: Socket): Promise<unknown> {
  const chunks: Buffer[] = [];
  return new Promise<void>((done, failed) => {
    socket
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('end', done)
      .on('error', failed);
  }).then(() => (chunks.length > 0 ? (deserialize(Buffer.concat(chunks)) as unknown) : undefined));
}

/** The side of whoever holds the embedded database. A peer that sends nothing only wanted to know if it is held. */
export async function answerTask(
  socket: Socket,
  work: (request: TaskRequest) => Promise<unknown>,
): Promise<void> {
  const reply = (message: TaskReply): void => void socket.end(serialize(message));
  try {
    const request = await readMessage(socket);
    if (request) reply({ result: await work(request as TaskRequest) });
    else socket.destroy();
  } catch (error) {
    reply({ error: loggable(error).message });
  }
}

export async function askForTask(socket: Socket, request: TaskRequest): Promise<unknown> {
  socket.end(serialize(request));
  const reply = (await readMessage(socket)) as TaskReply | undefined;
  if (reply && 'result' in reply) return reply.result;
  throw new DatabaseUnusable(`The running server could not do it: ${reply?.error ?? 'it did not answer'}.`);
}
