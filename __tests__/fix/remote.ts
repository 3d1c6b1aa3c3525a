import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { temporaryFolder } from '../support/repository.ts';

const servers = [];
afterAll(() => {
  for (const server of servers) server.close();
});

/** A bare copy of a repository behind git's own HTTP backend, on this machine. It answers only to `token`. */
export async function serveRemote(repository, token) {
  const folder = temporaryFolder();
  const bare = path.join(folder, 'shop.git');
  repository.git('clone', '--quiet', '--bare', '.', bare);
  const server = createServer(async (request, response) => {
    const input = await buffer(request);
    if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${token}`)}`)
      return response.writeHead(403).end();
    const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?');
    const env = {
      ...{
        PATH: process.env.PATH,
        PATH_INFO,
        QUERY_STRING,
        REQUEST_METHOD: request.method,
        REMOTE_USER: 'bot',
      },
      ...{
        CONTENT_TYPE: request.headers['content-type'],
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: '1',
      },
    };
    const { stdout } = spawnSync('git', ['http-backend'], { env, input });
    const gap = stdout.indexOf('\r\n\r\n');
    const headers = stdout
      .toString('utf8', 0, gap)
      .split('\r\n')
      .flatMap((line) => line.split(': '));
    response.writeHead(200, headers).end(stdout.subarray(gap + 4));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const git = (...args) => execFileSync('git', args, { cwd: bare, encoding: 'utf8' }).trim();
  return { origin, url: `${origin}/shop.git`, bare, git };
}
