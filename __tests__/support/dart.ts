/** Whether `package:test` is the stand-in, which has only the common features. */
export const isStandIn = process.env.GREEN_GATE_TEST_STAND_IN === '1';

export function pubspec(name, more = '', testVersion = 'any') {
  return `name: ${name}\nenvironment:\n  sdk: ^3.7.0\ndev_dependencies:\n  test: ${testVersion}\n${more}`;
}

/** A test file whose `main` holds `body`. Without imports, the body starts on line 4. */
export function testFile(body, ...imports) {
  const directives = [...imports, 'package:test/test.dart'].map((uri) => `import '${uri}';\n`).join('');
  return `${directives}\nvoid main() {\n${body.replace(/^(?=.)/gm, '  ')}\n}\n`;
}

/** The files of a package in `folder` that passes all four gates, with `files` laid over them. */
export function dartPackage(folder, name, files = {}) {
  const all = {
    'pubspec.yaml': pubspec(name),
    [`lib/${name}.dart`]: 'int add(int a, int b) => a + b;\n',
    [`test/${name}_test.dart`]: testFile(
      "test('adds', () => expect(add(1, 2), 3));",
      `package:${name}/${name}.dart`,
    ),
    ...files,
  };
  return Object.fromEntries(
    Object.entries(all).map(([file, text]) => [folder === '.' ? file : `${folder}/${file}`, text]),
  );
}
