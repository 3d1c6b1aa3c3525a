import type { LinkTo } from '../report/summary/details.ts';

/** Links to the code at the commit that was checked. */
export function linksAt(commit: string | undefined): LinkTo {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return (file, [first, last]) => {
    if (!server || !repository || !commit) return undefined;
    const lines = first === last ? `L${first}` : `L${first}-L${last}`;
    return `${server}/${repository}/blob/${commit}/${file.split('/').map(encodeURIComponent).join('/')}#${lines}`;
  };
}
