import { describe, expect, test } from '@jest/globals';
import { bare, expectOutcomes, judge, repositoryWith } from './fixture.ts';

const monorepo = {
  'core/pubspec.yaml': bare('core'),
  'core/lib/core.dart': "export 'money.dart';\n",
  'core/lib/money.dart': "import 'package:intl/intl.dart';\npart 'cents.dart';\n",
  'core/lib/cents.dart': "part of 'money.dart';\n",
  'core/lib/alone.dart': '// Imported by nothing.\n',
  'ui/pubspec.yaml': bare('ui'),
  'ui/lib/ui.dart': "// Widgets.\nimport 'package:core/core.dart';\nimport 'dart:io';\n",
  'lib/app.dart': "import 'package:ui/ui.dart';\n",
};

describe('impact', () => {
  test('follows a changed part to the packages that import it, and that it imports', async () => {
    const repository = repositoryWith(monorepo);
    repository.write({ 'core/lib/cents.dart': "part of 'money.dart';\nvar cents = 1;\n" });
    await expectOutcomes(repository, [
      [{ impact: { files: ['core'], packages: ['core', 'ui', '.'], dependencies: ['intl'] } }, /^pass$/],
      [{ impact: { files: ['ui'] } }, /^fail \| impact:files @ core\/lib\/cents.dart:2 [^|]*$/],
      [
        { impact: { packages: ['core', 'ui'] } },
        /^fail .* lib\/app.dart -> ui\/lib\/ui.dart -> core\/lib\/core.dart -> core\/lib\/money.dart$/,
      ],
      [
        { impact: { dependencies: [] } },
        /^fail \| impact:dependencies @ core\/lib\/money.dart:1 .*depends on intl/,
      ],
    ]);
  });

  test('counts both ends of a move, and reaches no package that does not import the file', async () => {
    const repository = repositoryWith(monorepo);
    repository.git('mv', 'core/lib/alone.dart', 'core/lib/moved.dart');
    await expectOutcomes(repository, [
      [{ impact: { files: ['core/lib/moved.dart'] } }, /^fail \| impact:files @ core\/lib\/alone.dart:1 /],
      [{ impact: { packages: ['core'] } }, /^pass$/],
    ]);
  });
});

test.each([
  ['impact', { impact: { files: ['lib'] } }],
  ['graph', { graph: { imports: { forbidden: ['lib -> dart:io'] } } }],
  ['verify', { commands: ['exit 0'] }],
])('%s is undetermined without a base', async (layer, checks) => {
  const { exitCode, layers, contract } = await judge(repositoryWith({}), [checks], { args: [] });
  expect([exitCode, layers[layer]]).toEqual([2, 'undetermined']);
  expect(contract.reason).toMatch(/--base.*green-gate contract baseline/);
});

/** An app with a route, and a screen of its own, for each entry. A screen goes to each of its targets. */
function app(screens) {
  const className = (route) => `Screen${route.slice(1)}`;
  const routes = Object.keys(screens).map(
    (route) => `GoRoute(path: '${route}', builder: (_, _) => ${className(route)}()),\n`,
  );
  const classes = Object.entries(screens).map(
    ([route, targets]) =>
      `class ${className(route)} { tap(context, to) { ${targets.map((to) => `context.go(${to});`).join(' ')} } }\n`,
  );
  return {
    'lib/main.dart': `import 'screens.dart';\nmain() => GoRouter(routes: [\n${routes.join('')}]);\n`,
    'lib/screens.dart': classes.join(''),
  };
}

describe('graph', () => {
  test('compares imports with the base', async () => {
    const repository = repositoryWith(monorepo);
    repository.git('mv', 'ui/lib/ui.dart', 'ui/lib/widgets.dart');
    repository.write({
      'lib/app.dart': "import 'package:core/alone.dart' if (dart.library.io) 'dart:io';\n",
    });
    const imports = (kind, edge) => ({ graph: { imports: { [kind]: [edge] } } });
    await expectOutcomes(repository, [
      [imports('added', 'lib/app.dart -> core/lib/alone.dart'), /^pass$/],
      [imports('added', 'package:app -> package:core'), /^pass$/],
      [imports('removed', 'package:app -> package:ui/ui.dart'), /^pass$/],
      [imports('kept', 'core/** -> package:intl'), /^pass$/],
      [imports('forbidden', 'package:core -> package:ui'), /^pass$/],
      [imports('forbidden', 'ui -> dart:io'), /^pass \| graph:AC6 @ ui\/lib\/widgets.dart:3 /],
      [imports('forbidden', 'lib -> dart:io'), /^fail \| graph:AC7 @ lib\/app.dart:1 /],
      [imports('added', 'package:ui -> package:core'), /^fail .*is there at the base/],
      [imports('added', 'package:core -> package:ui'), /^fail .*is not there in the working tree/],
      [imports('removed', 'package:ui -> package:core'), /^fail \| graph:AC10 @ ui\/lib\/widgets.dart:2 /],
      [
        imports('removed', 'lib/typo.dart -> dart:io'),
        /^fail .*not there at the base.*called lib\/typo.dart/,
      ],
      [imports('kept', 'package:app -> package:ui'), /^fail .*not there in the working tree/],
      [imports('forbidden', 'lbi -> dart:io'), /^undetermined .*Nothing is called lbi/],
      [imports('forbidden', 'lib -> dart:oi'), /^undetermined .*Nothing is called dart:oi/],
      [imports('forbidden', 'lib -> package:core/typo.dart'), /^undetermined/],
    ]);
  });

  test('compares navigation with the base, and does not take an unknown target for none', async () => {
    const repository = repositoryWith(
      app({ '/': ["'/cart'", "'/old'"], '/cart': [], '/old': [], '/help': ["'/'"] }),
    );
    repository.write(app({ '/': ["'/cart'"], '/cart': ["'/pay'"], '/pay': [], '/help': ['to'] }));
    const navigation = (kind, edge) => ({ graph: { navigation: { [kind]: [edge] } } });
    await expectOutcomes(repository, [
      [navigation('added', '/cart -> /pay'), /^pass$/],
      [navigation('added', 'lib/screens.dart -> /pay'), /^pass$/],
      [navigation('removed', '/ -> /old'), /^pass$/],
      [navigation('kept', 'app -> /'), /^pass$/],
      [navigation('forbidden', '/ -> /pay'), /^pass$/],
      [navigation('added', '/ -> /pay'), /^fail /],
      [navigation('forbidden', '** -> /pay'), /^fail .* lib\/screens.dart:2 /],
      [navigation('forbidden', '/help -> /pay'), /^undetermined .*unknown, at lib\/screens.dart:4/],
      [navigation('added', '/help -> /pay'), /^undetermined .*unknown/],
      [navigation('removed', '/help -> /'), /^undetermined .*unknown/],
      [navigation('forbidden', '/ -> /pya'), /^undetermined .*Nothing is called \/pya/],
    ]);
  });

  const forbidden = (edge) => ({ graph: { navigation: { forbidden: [edge] } } });
  const screens = { '/': [], '/guest': [], '/admin': [], '/shop': [] };

  test('weighs every target that one call may have', async () => {
    const repository = repositoryWith(app(screens));
    repository.write(app({ ...screens, '/guest': ["to ? '/admin$to' : '/shop$to'"] }));
    await expectOutcomes(repository, [
      [forbidden('/guest -> /admin'), /^undetermined .*unknown/],
      [forbidden('/guest -> /shop'), /^undetermined .*unknown/],
      [forbidden('/guest -> /'), /^pass$/],
    ]);
  });

  test('does not take a route that cannot be read for none', async () => {
    const repository = repositoryWith(app(screens));
    const files = app({ ...screens, '/shop': ["'/admin/users'"] });
    repository.write({
      'lib/main.dart': files['lib/main.dart'].replace('[', "[...plugin.routes('/guest/help', Help()),"),
      'lib/screens.dart': `${files['lib/screens.dart']}class Help { tap(context) { context.go('/admin'); } }\n`,
    });
    await expectOutcomes(repository, [
      [forbidden('/guest/** -> /admin'), /^undetermined .*cannot be read.* lib\/screens.dart:5/],
      [forbidden('/shop -> /admin/**'), /^undetermined .*cannot be read.* lib\/screens.dart:4/],
      [{ graph: { navigation: { added: ['/guest/help -> /admin'] } } }, /^undetermined .*cannot be read/],
      [forbidden('/guest -> /admin'), /^pass$/],
      [forbidden('/shop -> /guest/**'), /^pass$/],
    ]);
  });
});

describe('verify', () => {
  const anything = [{ commands: ['exit 0'] }];
  const damage = ({ findings }) =>
    findings.map(({ fingerprint, status, blocking }) => [fingerprint, status, blocking]);
  const damaged = {
    ...monorepo,
    ...app({ '/': ["'/gone'"], '/lost': [] }),
    'core/lib/alone.dart': "import 'package:ui/ui.dart';\n",
  };

  test('lists older damage, and passes', async () => {
    const { exitCode, contract } = await judge(repositoryWith(damaged), anything);
    expect(exitCode).toBe(0);
    expect(damage(contract)).toEqual([
      ['verify:missing-route @ lib/screens.dart:1', 'existing', false],
      ['verify:unreachable-route @ lib/main.dart:4', 'existing', false],
      ['verify:import-cycle @ core/lib/alone.dart:1', 'existing', false],
      ['verify:import-cycle @ ui/lib/ui.dart:2', 'existing', false],
    ]);
  });

  test('fails on the damage that the change causes, even in lines that it leaves alone', async () => {
    const repository = repositoryWith({
      ...monorepo,
      ...app({ '/': ["'/gone'"], '/gone': ["'/lost'"], '/lost': [] }),
    });
    repository.write({ ...damaged, 'core/test/a_test.dart': "import 'package:app/app.dart';\n" });
    const { exitCode, contract } = await judge(repository, anything);
    expect(exitCode).toBe(1);
    expect(damage(contract)).toEqual([
      ['verify:missing-route @ lib/screens.dart:1', 'new', true],
      ['verify:unreachable-route @ lib/main.dart:4', 'new', true],
      ['verify:import-cycle @ core/lib/alone.dart:1', 'new', true],
    ]);
    expect(contract.findings[2].message).toContain('core -> ui -> core');
  });

  test('is undetermined when a route that cannot be read may reach a new one', async () => {
    const repository = repositoryWith(app({ '/': [] }));
    const files = app({ '/': [], '/promo': [] });
    repository.write({
      ...files,
      'lib/main.dart': files['lib/main.dart'].replace('[', '[...plugin.routes,'),
    });
    const { exitCode, contract } = await judge(repository, anything);
    expect([exitCode, contract.reason]).toEqual([2, expect.stringContaining('could not be read')]);
  });

  test('is undetermined when only an unknown target may reach a new route, until it is an entry', async () => {
    const repository = repositoryWith(app({ '/': [] }));
    repository.write(app({ '/': ['to'], '/promo': [] }));
    const unsure = await judge(repository, anything);
    expect([unsure.exitCode, unsure.layers.verify]).toEqual([2, 'undetermined']);
    const { exitCode, contract } = await judge(repository, anything, {
      top: { verify: { entries: ['/promo'] } },
    });
    expect(exitCode).toBe(0);
    expect(contract.findings).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('unknown') },
    ]);
  });
});
