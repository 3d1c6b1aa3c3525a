/** What an entry knows of the base when the `base` setting is unset. */
export interface BaseHint {
  commit?: string;
}
