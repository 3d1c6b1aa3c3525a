import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const TOKEN = 'ghs_tokenOfTheTest';
const ROOT = '/api/v3';
const REPO = `${ROOT}/repos/acme/shop`;
const BOT = { login: 'github-actions[bot]', type: 'Bot' };

const refusal = { status: 403, body: { message: 'Resource not accessible by integration' } };
const invalid = (message) => ({ status: 422, body: { message: `Validation Failed: ${message}` } });

/**
 * The part of GitHub's REST API that the action uses, with its documented limits, at an Enterprise address.
 * `fault(request)` may return a response. With `lands: true`, the request takes effect all the same.
 */
export async function startServer({
  permissions = ['checks', 'comments'],
  user = BOT,
  fault = () => {},
} = {}) {
  const state = { requests: [], comments: [], checkRuns: [] };
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const body = incoming.method === 'GET' ? undefined : await json(incoming);
    const request = { method: incoming.method, path: url.pathname, body };
    request.nth = state.requests.filter(({ method }) => method === request.method).length + 1;
    state.requests.push(request);
    const isKnown = incoming.headers.authorization === `token ${TOKEN}`;
    const faulty = isKnown ? fault(request) : { status: 401, body: { message: 'Bad credentials' } };
    const proper = !faulty || faulty.lands ? answer(request, url) : undefined;
    const { status = 200, headers, body: content = { message: 'Server Error' } } = faulty || proper;
    request.status = status;
    if (faulty?.hangsUp) outgoing.destroy();
    else
      outgoing
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(content));
  });

  function answer({ method, path, body }, url) {
    if (path === `${ROOT}/user`) return user.type === 'Bot' ? refusal : { body: user };
    const [, kind] = /\/(check-runs|comments)/.exec(path) ?? [];
    if (!path.startsWith(REPO) || !kind) return { status: 404, body: { message: 'Not Found' } };
    if (method !== 'GET' && !permissions.includes(kind === 'comments' ? kind : 'checks')) return refusal;
    const id = Number(/\/(\d+)$/.exec(path)?.[1]);
    return kind === 'comments' ? comments(method, id, body, url) : checkRuns(method, id, body, url);
  }

  function comments(method, id, body, url) {
    if (method === 'GET') {
      const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
      const page = Number(url.searchParams.get('page') ?? 1);
      url.searchParams.set('page', page + 1);
      const headers = page * size < state.comments.length ? { link: `<${url}>; rel="next"` } : {};
      return { headers, body: state.comments.slice((page - 1) * size, page * size) };
    }
    if (body.body.length > 65_536) return invalid('Body is too long (maximum is 65536 characters)');
    if (method === 'POST') return { status: 201, body: addComment(body.body, user) };
    return { body: Object.assign(state.comments[id - 1], body) };
  }

  function addComment(body, author) {
    const id = state.comments.length + 1;
    state.comments.push({ id, body, user: author, html_url: `https://github.example/comment/${id}` });
    return state.comments.at(-1);
  }

  function checkRuns(method, id, body, url) {
    const shown = (run) => ({ ...run, output: { annotations_count: run.annotations.length } });
    if (method === 'GET' && id) return { body: shown(state.checkRuns[id - 1]) };
    if (method === 'GET') {
      const named = state.checkRuns.filter(({ name }) => name === url.searchParams.get('check_name'));
      return { body: { total_count: named.length, check_runs: named.map(shown) } };
    }
    const problem = problemOf(body.output);
    if (problem) return invalid(problem);
    if (method === 'POST') {
      if (!/^[0-9a-f]{40}$/.test(body.head_sha)) return invalid('No commit found for SHA');
      state.checkRuns.push({ ...body, id: state.checkRuns.length + 1, annotations: [] });
    }
    const run = state.checkRuns.at(id ? id - 1 : -1);
    run.annotations.push(...(body.output.annotations ?? []));
    return { status: id ? 200 : 201, body: shown(run) };
  }

  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return { ...state, addComment, url: `http://127.0.0.1:${server.address().port}${ROOT}` };
}

function problemOf({ title, summary, annotations = [] }) {
  if (!title || !summary || summary.length > 65_535) return 'output needs a title and a summary';
  if (annotations.length > 50) return 'no more than 50 annotations are allowed';
  const isInvalid = (each) =>
    !each.path ||
    !['notice', 'warning', 'failure'].includes(each.annotation_level) ||
    !(each.start_line >= 1 && each.end_line >= each.start_line) ||
    !each.message ||
    Buffer.byteLength(each.message) > 64 * 1024 ||
    each.title?.length > 255 ||
    (each.start_line !== each.end_line && (each.start_column || each.end_column));
  return annotations.some(isInvalid) ? 'an annotation is invalid' : undefined;
}
