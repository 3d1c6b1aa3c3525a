import fc from 'fast-check';

export function forAll(...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 20270104, numRuns: 200 });
}

/** Text made of all that is special to a runner, Markdown, HTML, a shell or a terminal. */
export const hostileText = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ...'\n|\r|\n\n|::|::error::|##[|#|[|<|>|</pre>|<b|&|"|\'|`|$(x)|\\|%0A| |\u001b[31m|\0|\u2028|\u0085|é|😀'.split(
          '|',
        ),
      ),
      fc.string({ maxLength: 5 }),
    ),
    { maxLength: 12 },
  )
  .map((pieces) => pieces.join(''));
