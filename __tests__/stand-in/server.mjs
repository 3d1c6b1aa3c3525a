// A pub repository with the stand-in packages. Runs as a worker thread, so that it answers even
// while the main thread is blocked on a child, and posts its URL when it is ready.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { parse, stringify } from 'yaml';

/** Versions that were released together, oldest first. */
const releases = [
  { test: '1.24.9', test_core: '0.5.9', test_api: '0.6.1', stream_channel: '2.1.2' },
  { test: '1.31.1', test_core: '0.6.18', test_api: '0.7.12', stream_channel: '2.1.4' },
];

function pack(name, release) {
  const version = release[name];
  const folder = join(workerData.scratch, `${name}-${version}`);
  cpSync(fileURLToPath(new URL(name, import.meta.url)), folder, { recursive: true });
  const { environment, dependencies = {} } = parse(readFileSync(join(folder, 'pubspec.yaml'), 'utf8'));
  const pinned = Object.fromEntries(Object.keys(dependencies).map((other) => [other, release[other]]));
  const pubspec = { name, version, environment, dependencies: pinned };
  writeFileSync(join(folder, 'pubspec.yaml'), stringify(pubspec));
  return { pubspec, archive: execFileSync('tar', ['-czf', '-', '.'], { cwd: folder }) };
}

const routes = new Map();
const server = createServer((request, response) => {
  const body = routes.get(request.url);
  response.writeHead(body ? 200 : 404).end(body);
});

server.listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  for (const name of Object.keys(releases[0])) {
    const versions = releases.map((release) => {
      const { pubspec, archive } = pack(name, release);
      const path = `/archives/${name}-${pubspec.version}.tar.gz`;
      routes.set(path, archive);
      const archive_sha256 = createHash('sha256').update(archive).digest('hex');
      return { version: pubspec.version, pubspec, archive_url: url + path, archive_sha256 };
    });
    routes.set(`/api/packages/${name}`, JSON.stringify({ name, latest: versions.at(-1), versions }));
  }
  parentPort.postMessage(url);
});
