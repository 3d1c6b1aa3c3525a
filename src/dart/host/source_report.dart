// @dart=2.12

import 'dart:convert';
import 'dart:developer';
import 'dart:io';

/// Writes to [output] what the VM knows of [package] in the isolate group of
/// [isolateName]: `{"scripts": <getScripts>, "report": <getSourceReport>}`.
Future<void> writeSourceReport(
  String isolateName,
  String package,
  String output,
) async {
  final info = await Service.controlWebServer(
    enable: true,
    silenceOutput: true,
  );
  final service = info.serverUri!;
  final vm = jsonDecode(await _call(service, 'getVM', {})) as Map;
  final isolates = ((vm['result'] as Map)['isolates'] as List).cast<Map>();
  final isolate = isolates.firstWhere((it) => it['name'] == isolateName);
  final target = {'isolateId': isolate['id'] as String};
  final scripts = await _call(service, 'getScripts', target);
  final report = await _call(service, 'getSourceReport', {
    ...target,
    'reports': '[Coverage]',
    'forceCompile': 'true',
    'reportLines': 'true',
    'libraryFilters': '[package:$package/]',
  });
  File(output).writeAsStringSync('{"scripts":$scripts,"report":$report}');
}

Future<String> _call(
  Uri service,
  String method,
  Map<String, String> parameters,
) async {
  // By default the client would send this through `http_proxy`.
  final client = HttpClient()..findProxy = (_) => 'DIRECT';
  final url = service.resolve(method).replace(queryParameters: parameters);
  final response = await (await client.getUrl(url)).close();
  final body = await utf8.decodeStream(response);
  client.close(force: true);
  return body;
}
