/** Lints that Dart has removed or deprecated. Dropping one from a list loses nothing that could be kept. */
export const RETIRED_LINTS = new Set(
  `always_require_non_null_named_parameters avoid_as avoid_null_checks_in_equality_operators
  avoid_returning_null avoid_returning_null_for_future avoid_unstable_final_fields enable_null_safety
  invariant_booleans iterable_contains_unrelated_type list_remove_unrelated_type package_api_docs
  prefer_bool_in_asserts prefer_equal_for_default_values prefer_final_parameters super_goes_last unsafe_html
  use_if_null_to_convert_nulls_to_bools`.split(/\s+/),
);

/** Well-known sets of lints, from the mildest to the strictest. */
const LADDER = [
  /^package:(lints\/core|pedantic\/|effective_dart\/)/,
  /^package:lints\/recommended/,
  /^package:(flutter_lints|dart_flutter_team_lints)\//,
  /^package:very_good_analysis\//,
];

/** Whether one include, by its address alone, is at least as strict as another. */
export function standsIn(uri: string, old: string): boolean {
  const rungOf = (each: string) => LADDER.findIndex((rung) => rung.test(each));
  const [unversioned, oldUnversioned] = [uri, old].map((each) => each.replace(/[.\d]+(?=\.yaml$)/, ''));
  if (unversioned === oldUnversioned)
    return uri.localeCompare(old, 'en', { numeric: true }) >= 0 || old === unversioned;
  return rungOf(old) >= 0 && rungOf(uri) >= rungOf(old);
}
