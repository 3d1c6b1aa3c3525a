import 'dart:convert';
import 'dart:developer';
import 'dart:io';
import 'dart:isolate';

import 'configuration.dart';

/// Hit counts by script URI and line.
typedef Hits = Map<String, Map<int, int>>;

Future<Uri> startService() async =>
    (await Service.controlWebServer(enable: true, silenceOutput: true))
        .serverUri!;

Future<Hits> collectHits(Isolate isolate, Configuration config) async {
  final prefixes = await _prefixes(config);
  final hits = Hits();
  if (prefixes.isEmpty) return hits;
  final request = (await startService()).resolve('getSourceReport').replace(
    queryParameters: {
      'isolateId': Service.getIsolateId(isolate),
      'reports': '[Coverage]',
      'forceCompile': 'true',
      'reportLines': 'true',
      'libraryFilters': '[${prefixes.join(', ')}]',
    },
  );
  final client = HttpClient()..findProxy = (_) => 'DIRECT';
  final response = await (await client.getUrl(request)).close();
  final report = jsonDecode(await utf8.decodeStream(response))['result'];
  client.close();
  for (final range in report['ranges']) {
    final uri = report['scripts'][range['scriptIndex']]['uri'] as String;
    if (range['coverage'] == null || !prefixes.any(uri.startsWith)) continue;
    final lines = hits[uri] ??= {};
    for (final int line in range['coverage']['misses']) {
      lines[line] ??= 0;
    }
    for (final int line in range['coverage']['hits']) {
      lines[line] = (lines[line] ?? 0) + 1;
    }
  }
  return hits;
}

/// The URI prefixes of the libraries to measure.
Future<List<String>> _prefixes(Configuration config) async {
  final patterns = config.coveragePackages?.map(RegExp.new);
  if (patterns == null && config.lcovPath == null) return ['package:', 'file:'];
  final file = (await Isolate.packageConfig)!.resolve('package_graph.json');
  final graph = jsonDecode(File.fromUri(file).readAsStringSync());
  return [
    for (final {'name': String name} in graph['packages'])
      if (patterns?.any(name.contains) ?? graph['roots'].contains(name))
        'package:$name/',
  ];
}

void writeHitsJson(String path, Hits hits) => _write(
      path,
      jsonEncode({
        'type': 'CodeCoverage',
        'coverage': [
          for (final MapEntry(key: uri, value: lines) in hits.entries)
            {
              'source': uri,
              'script': {
                'type': '@Script',
                'fixedId': true,
                'id': 'libraries/1/scripts/${Uri.encodeComponent(uri)}',
                'uri': uri,
                '_kind': 'library',
              },
              'hits': [
                for (final it in lines.entries) ...[it.key, it.value],
              ],
            },
        ],
      }),
    );

Future<void> writeLcov(String path, Iterable<Hits> suites) async {
  final total = Hits();
  for (final script in suites.expand((it) => it.entries)) {
    final lines = total[script.key] ??= {};
    script.value.forEach((line, n) => lines[line] = (lines[line] ?? 0) + n);
  }
  final lcov = StringBuffer();
  for (final MapEntry(key: uri, value: hits) in total.entries) {
    final file =
        File.fromUri((await Isolate.resolvePackageUri(Uri.parse(uri)))!);
    final ignored = _ignoredLines(file);
    if (ignored == null) continue;
    final lines = hits.keys.where((it) => !ignored.contains(it)).toList()
      ..sort();
    lcov
      ..writeln('SF:${file.path}')
      ..writeAll(lines.map((it) => 'DA:$it,${hits[it]}\n'))
      ..writeln('LF:${lines.length}')
      ..writeln('LH:${lines.where((it) => hits[it]! > 0).length}')
      ..writeln('end_of_record');
  }
  _write(path, '$lcov');
}

/// Null when the whole of [file] is ignored.
Set<int>? _ignoredLines(File file) {
  final comment = RegExp(r'//\s*coverage:ignore-(file|line|start|end)[\w\s]*$');
  final marks = [
    for (final line in file.readAsLinesSync()) comment.firstMatch(line)?[1],
  ];
  if (marks.contains('file')) return null;
  final unpaired = FormatException('Unpaired coverage:ignore in ${file.path}.');
  final ignored = <int>{};
  var inside = false;
  for (final (index, mark) in marks.indexed) {
    if (inside || mark != null) ignored.add(index + 1);
    if (mark == (inside ? 'start' : 'end')) throw unpaired;
    if (mark == 'start' || mark == 'end') inside = !inside;
  }
  return inside ? throw unpaired : ignored;
}

void _write(String path, String text) => File(path)
  ..createSync(recursive: true)
  ..writeAsStringSync(text);
