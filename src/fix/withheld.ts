/** For a command's `env`: withholds each variable that holds a secret, such as the token under another name. */
export function withholding(secrets: string[] = []): Record<string, undefined> {
  const holders = Object.entries(process.env).filter(([, value]) =>
    secrets.some((secret) => secret && value?.includes(secret)),
  );
  return Object.fromEntries(holders.map(([name]) => [name, undefined]));
}
