class UsageException implements Exception {
  UsageException(this.message);

  final String message;
}

const _switches = {'color', 'no-color', 'run-skipped'};
const _lcovOptions = {'coverage-path', 'coverage-package'};
const _options = {
  'compiler',
  'concurrency',
  'coverage',
  'exclude-tags',
  'file-reporter',
  'name',
  'plain-name',
  'platform',
  'preset',
  'reporter',
  'tags',
  'test-randomize-ordering-seed',
  'timeout',
};
const _letters = {
  'c': 'compiler',
  'j': 'concurrency',
  'n': 'name',
  'N': 'plain-name',
  'p': 'platform',
  'P': 'preset',
  'r': 'reporter',
  't': 'tags',
  'x': 'exclude-tags',
};

/// Every value given for each option, by long name, and the rest as `paths`.
Map<String, List<String>> parseArguments(
  List<String> arguments, {
  required bool hasLcov,
}) {
  final parsed = <String, List<String>>{};
  final option = RegExp(r'^(?:--([^=]+)(?:=(.*))?|-(.)(.+)?)$', dotAll: true);
  final rest = [...arguments];
  var optionsEnded = false;
  while (rest.isNotEmpty) {
    final argument = rest.removeAt(0);
    final match = optionsEnded ? null : option.firstMatch(argument);
    if (match == null) {
      (parsed['paths'] ??= []).add(argument);
      continue;
    }
    final name = match[1] ?? _letters[match[3]];
    final value = match[2] ?? match[4];
    if (argument == '--') {
      optionsEnded = true;
    } else if (_switches.contains(name) && value == null) {
      parsed[name!] = [];
    } else if (_options.contains(name) ||
        hasLcov && _lcovOptions.contains(name)) {
      if (value == null && rest.isEmpty) {
        throw UsageException('"$argument" needs a value.');
      }
      (parsed[name!] ??= []).add(value ?? rest.removeAt(0));
    } else {
      throw UsageException('There is no option "${argument.split('=')[0]}".');
    }
  }
  return parsed;
}
