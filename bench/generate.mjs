// Repositories of a chosen size that pass all four gates. Each function gives files by relative path.

const range = (count) => Array.from({ length: count }, (_, index) => index);
const merged = (count, filesOf) => Object.assign({}, ...range(count).map(filesOf));
const pubspec = (name) => `name: ${name}\nenvironment:\n  sdk: ^3.7.0\ndev_dependencies:\n  test: any\n`;

function inFolder(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
}

function library(index, more = '') {
  return `class Basket${index} {
  final _prices = <int>[];

  void add(int price) {
    if (price < 0) throw ArgumentError.value(price);
    _prices.add(price);
  }

  int get total => _prices.fold(${index}, (sum, price) => sum + price);
}
${more}`;
}

function suite(name, index, tests) {
  const imports = [`package:${name}/basket${index}.dart`, 'package:test/test.dart'];
  return `${imports.map((uri) => `import '${uri}';\n`).join('')}\nvoid main() {\n${tests.join('\n')}}\n`;
}

function sums(index, count) {
  return range(count).map(
    (price) => `  test('adds ${price}', () {
    final basket = Basket${index}()..add(${price});
    expect(basket.total, ${index + price});
  });
`,
  );
}

/** Each test file has a library of its own. */
export function packageOf(name, files, testsPerFile = 5) {
  return {
    'pubspec.yaml': pubspec(name),
    ...merged(files, (index) => ({
      [`lib/basket${index}.dart`]: library(index),
      [`test/basket${index}_test.dart`]: suite(name, index, sums(index, testsPerFile)),
    })),
  };
}

/** All test files share one library, so nearly all of the time is the cost of a file. */
export function smallFiles(count) {
  return {
    ...packageOf('shop', 1),
    ...merged(count, (index) => ({ [`test/basket${index}_test.dart`]: suite('shop', 0, sums(0, 5)) })),
  };
}

export function packages(count) {
  return merged(count, (index) => inFolder(`packages/shop${index}`, packageOf(`shop${index}`, 3)));
}

/** A package, and a change to `changed` of its libraries and to one test file in twenty of theirs. */
export function changeOf(changed, untouched) {
  const tested = Math.ceil(changed / 20);
  const taxed = (index) => library(index, '\nint taxed(int price) => price > 9 ? price + 1 : price;\n');
  const newTest = "  test('taxes', () => expect(taxed(10), 11));\n";
  return {
    files: {
      ...merged(changed - tested + untouched, (index) => ({ [`lib/basket${index}.dart`]: library(index) })),
      ...packageOf('shop', tested),
    },
    change: {
      ...merged(changed - tested, (index) => ({ [`lib/basket${index}.dart`]: taxed(index) })),
      ...merged(tested, (index) => ({
        [`test/basket${index}_test.dart`]: suite('shop', index, [...sums(index, 5), newTest]),
      })),
    },
  };
}
