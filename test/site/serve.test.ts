import { request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { serveSite } from '../../src/site/serve.ts';

const files = new Map([
  ['index.html', 'front é'],
  ['a b/x.wasm', new Uint8Array([1, 2])],
]);

async function serving() {
  const { server } = await serveSite(files, 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address();
  // Not fetch, which would tidy each path before it sent it.
  const ask = (path, options) =>
    new Promise((done, fail) => {
      const asked = request(
        { host: address, port, path, agent: false, ...options },
        async (answer) => {
          const body = Buffer.concat(await answer.toArray()).toString();
          done({ status: answer.statusCode, type: answer.headers['content-type'], body });
        },
      );
      asked.on('error', fail).end();
    });
  return { address, port, ask };
}

it('serves the site on loopback, each file with its type', async () => {
  const { address, ask } = await serving();
  expect(address).toBe('127.0.0.1');
  expect(await ask('/?q=1')).toEqual({
    status: 200,
    type: 'text/html; charset=utf-8',
    body: 'front é',
  });
  expect(await ask('/a%20b/x.wasm')).toMatchObject({ status: 200, type: 'application/wasm' });
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
});

it('serves nothing else', async () => {
  const { ask } = await serving();
  const paths = [
    '/package.json',
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%5cpackage.json',
    '//package.json',
    '/a%20b/',
    '/%',
    '/%00',
    '/constructor',
  ];
  for (const path of paths) expect(await ask(path), path).toMatchObject({ status: 404 });
  expect(await ask('/', { method: 'POST' })).toMatchObject({ status: 405 });
  expect(await ask('/', { headers: { host: 'localhost.example' } })).toMatchObject({ status: 403 });
});

it('names the way out when its port is taken', async () => {
  const { port } = await serving();
  await expect(serveSite(files, port)).rejects.toThrow(/is in use\. .*--port/);
});
