import { once } from 'node:events';
import { get, request as httpRequest } from 'node:http';
import { connect } from 'node:net';

const CONNECTIONS = 32;

/** What a returning visitor's browser sends. */
export const BROWSER_HEADERS = {
  'accept-encoding': 'gzip, deflate, br',
  'accept-language': 'en-GB,en;q=0.9',
  cookie: 'lang=vi',
};

/** A local server's reply to a GET, with its whole body. */
export async function fetchRaw(port, path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return Object.assign(response, { body: Buffer.concat(await response.toArray()) });
}

/** One of a server's metrics. It has to have been started with an `OPS_PORT`. */
export async function metricOf(server, name) {
  const text = await (await fetch(/Metrics are at (\S+)/.exec(server.log())[1])).text();
  const line = text.split('\n').find((each) => each.startsWith(`${name} `));
  return Number(line?.slice(name.length));
}

/** One call to a local server. Resolves to the reply's `value`, or to the whole of any other reply. */
export function call({ port }, method, path, { token, body, headers } = {}) {
  const allHeaders = {
    host: 'aurora.localhost',
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
    ...headers,
  };
  return new Promise((done, failed) => {
    httpRequest({ host: '127.0.0.1', port, method, path, headers: allHeaders }, async (reply) => {
      const answer = JSON.parse(Buffer.concat(await reply.toArray()));
      done(answer.success ? answer.value : answer);
    })
      .on('error', failed)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

/**
 * Asks a local server for each host's paths in turn, as fast as it answers. It reads only each reply's status and length: a
 * client that parses more is slower than the server, and would make any two look equal.
 */
export async function requestsPerSecond(
  port,
  headers,
  seconds,
  { paths = ['/'], hosts = [headers.host], inFlightEach = 8 } = {},
) {
  const requests = hosts.flatMap((host) => {
    const lines = Object.entries({ ...headers, host }).map(([name, value]) => `${name}: ${value}\r\n`);
    return paths.map((path) => `GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
  });
  const endMs = performance.now() + seconds * 1000;
  let [asked, answered] = [0, 0];
  const next = (count) => Array.from({ length: count }, () => requests[asked++ % requests.length]).join('');

  const keepAsking = (resolve, reject) => {
    let [head, bodyLeft] = ['', 0];
    const onData = (length, buffer) => {
      if (performance.now() >= endMs) return void socket.destroy();
      let finished = 0;
      for (let at = 0; at < length;) {
        if (bodyLeft === 0) {
          const text = head + buffer.toString('latin1', at, Math.min(length, at + 2048));
          const end = text.indexOf('\r\n\r\n');
          at += (end < 0 ? text.length : end + 4) - head.length;
          head = end < 0 ? text : '';
          if (end < 0) continue;
          if (!text.startsWith('HTTP/1.1 200')) return void socket.destroy(new Error(text));
          bodyLeft = Number(/content-length: (\d+)/i.exec(text)[1]);
        }
        const taken = Math.min(bodyLeft, length - at);
        [at, bodyLeft] = [at + taken, bodyLeft - taken];
        if (bodyLeft === 0) finished++;
      }
      answered += finished;
      if (finished > 0) socket.write(next(finished));
    };
    const socket = connect({
      host: '127.0.0.1',
      port,
      onread: { buffer: Buffer.alloc(1 << 18), callback: onData },
    });
    socket.on('error', reject).on('close', resolve).write(next(inFlightEach));
  };

  await Promise.all(Array.from({ length: CONNECTIONS }, () => new Promise(keepAsking)));
  return answered / seconds;
}
