/** Computes once for each owner, and forgets the result along with the owner. */
export function oncePer<Owner extends object, Value>(
  compute: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const known = new WeakMap<Owner, Value>();
  return (owner) => {
    if (!known.has(owner)) known.set(owner, compute(owner));
    return known.get(owner) as Value;
  };
}

export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}
