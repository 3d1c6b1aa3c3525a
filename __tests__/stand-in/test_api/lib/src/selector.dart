/// Whether [selector], made of names, `!`, `&&`, `||` and parentheses, holds
/// when exactly [names] are true. Throws a [FormatException] if malformed.
bool selects(String selector, Iterable<String> names) {
  final tokens = [
    for (final it in RegExp(r'[\w-]+|&&|\|\||\S').allMatches(selector)) it[0]!,
  ];
  var next = 0;
  Never malformed() => throw FormatException('Bad selector "$selector".');
  bool take(String token) {
    final found = next < tokens.length && tokens[next] == token;
    if (found) next++;
    return found;
  }

  late final bool Function() either;
  bool operand() {
    if (take('!')) return !operand();
    if (take('(')) {
      final value = either();
      return take(')') ? value : malformed();
    }
    if (next == tokens.length || !tokens[next].startsWith(RegExp(r'\w'))) {
      malformed();
    }
    return names.contains(tokens[next++]);
  }

  // `&` and `|`, because both sides have to be consumed.
  bool both() => operand() & (!take('&&') || both());
  either = () => both() | (take('||') && either());

  final value = either();
  return next == tokens.length ? value : malformed();
}
