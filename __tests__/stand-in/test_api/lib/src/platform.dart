import 'dart:io';

enum Compiler { kernel, source, exe, dart2js, dart2wasm }

enum Runtime {
  vm([Compiler.kernel, Compiler.source, Compiler.exe]),
  chrome([Compiler.dart2js, Compiler.dart2wasm]),
  firefox([Compiler.dart2js, Compiler.dart2wasm]),
  node([Compiler.dart2js, Compiler.dart2wasm]);

  const Runtime(this.compilers);

  static const builtIn = values;

  /// The default comes first.
  final List<Compiler> compilers;
}

class SuitePlatform {
  SuitePlatform(this.runtime, this.compiler);

  final Runtime runtime;
  final Compiler compiler;

  /// The names that are true in a `testOn` selector.
  List<String> get variables => [
        runtime.name,
        compiler.name,
        if (runtime == Runtime.vm) 'dart-vm' else 'js',
        if (runtime == Runtime.chrome || runtime == Runtime.firefox)
          'browser'
        else ...[
          Platform.isMacOS ? 'mac-os' : Platform.operatingSystem,
          if (!Platform.isWindows) 'posix',
        ],
      ];
}
