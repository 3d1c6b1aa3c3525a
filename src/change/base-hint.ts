/** What an entry knows of the base when the `base` setting is unset. */
export interface BaseHint {
  /** The base itself. */
  commit?: string;
  /** Without `commit`: the base is the merge base with this commit, or with this branch of `origin`. */
  target?: string;
  /** The proposed commit. If its merge into the target is checked out, the base is the first parent. */
  head?: string;
  /** For a fetch that fails without it. Git sends it to that origin alone. */
  login?: { origin: string; basic: string };
}
