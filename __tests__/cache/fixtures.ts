import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { execa } from 'execa';
import { readPackageConfig } from '../../src/workspace/package-config.ts';
import { dartPackage } from '../support/dart.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** A mock of the first version of the cache service. Set `fault` to a function that answers in its place. */
export async function mockCacheService() {
  const service = { entries: [], requests: 0, fault: undefined };
  const url = await serve(async (request, response) => {
    service.requests++;
    if (service.fault) return service.fault(response);
    const body = await buffer(request);
    const { pathname, searchParams } = new URL(request.url, url);
    const entry = service.entries[Number(/\d+$/.exec(pathname)?.[0]) - 1];
    if (pathname.endsWith('/cache')) {
      const [prefix] = searchParams.get('keys').split(',');
      const index = service.entries.findLastIndex(({ key }) => key.startsWith(prefix));
      if (index < 0) return response.writeHead(204).end();
      const archiveLocation = `${url}/archives/${index + 1}`;
      return response.end(JSON.stringify({ cacheKey: service.entries[index].key, archiveLocation }));
    }
    if (pathname.endsWith('/caches')) {
      const cacheId = service.entries.push({ key: JSON.parse(body).key, archive: Buffer.alloc(0) });
      return response.end(JSON.stringify({ cacheId }));
    }
    if (request.method === 'PATCH') entry.archive = Buffer.concat([entry.archive, body]);
    response.end(request.method === 'GET' ? entry.archive : '{}');
  });
  return Object.assign(service, {
    env: { ACTIONS_CACHE_URL: `${url}/`, ACTIONS_RUNTIME_TOKEN: 'not-a-token' },
    /** The paths in the newest entry of a kind. */
    async filesIn(kind) {
      const folder = temporaryFolder();
      writeFiles(folder, { archive: service.entries.findLast(({ key }) => key.includes(kind)).archive });
      const { stdout } = await execa('tar', ['-tf', 'archive'], { cwd: folder });
      return stdout.split(/\r?\n/).map((name) => name.replace(`${kind}/files/`, ''));
    },
  });
}

/**
 * A repository whose lockfile names pub's own host, and a pub cache that holds its packages under that name.
 * In `env`, pub's proxy refuses every request, so a run passes only on packages that are there already.
 */
export async function publicRepository(files = {}) {
  const repository = createRepository({
    ...dartPackage('.', 'cart', files),
    '.gitignore': '.dart_tool/\n*.g.dart\n',
  });
  await execa('dart', ['pub', 'get'], { cwd: repository.root });
  const pubCache = temporaryFolder();
  for (const { root, hosted } of readPackageConfig(repository.root).packages.values()) {
    if (!hosted) continue;
    const release = path.basename(root);
    const hash = readFileSync(path.join(root, '../../../hosted-hashes', hosted.host, `${release}.sha256`));
    cpSync(root, path.join(pubCache, 'hosted', 'pub.dev', release), { recursive: true });
    writeFiles(pubCache, { [`hosted-hashes/pub.dev/${release}.sha256`]: hash });
  }
  const lockfile = repository.read('pubspec.lock').replace(/url: "http.*"/g, 'url: "https://pub.dev"');
  repository.commit({ 'pubspec.lock': lockfile, '.dart_tool': null });
  const proxy = await serve((_, response) => response.writeHead(403).end());
  const env = {
    ...{ PUB_CACHE: pubCache, PUB_HOSTED_URL: 'https://pub.dev', PUB_MAX_HTTP_RETRIES: '1' },
    ...{ https_proxy: proxy, HTTPS_PROXY: proxy, no_proxy: '127.0.0.1', NO_PROXY: '127.0.0.1' },
  };
  return { ...repository, env };
}
