import 'annotations.dart';
import 'selector.dart';

/// What a file, group or test says about how it is to be run.
class Metadata {
  Metadata({
    Object? skip,
    Object? tags,
    this.testOn,
    this.timeout,
    this.retry,
  })  : _skip = skip,
        tags = {
          if (tags is String) tags else ...?(tags as Iterable?)?.cast(),
        };

  factory Metadata.fromJson(Map json) => Metadata(
        skip: json['skip'],
        tags: json['tags'],
        testOn: json['testOn'] as String?,
        retry: json['retry'] as int?,
        timeout: switch (json['timeout']) {
          [int micros, _] => Timeout(Duration(microseconds: micros)),
          [null, num factor] => Timeout.factor(factor),
          _ => null,
        },
      );

  /// A reason, a boolean, or null to inherit.
  final Object? _skip;
  final Set<String> tags;
  final String? testOn;
  final Timeout? timeout;
  final int? retry;

  bool get skip => _skip != null && _skip != false;
  String? get skipReason => _skip is String ? _skip : null;

  Duration get limit =>
      timeout?.duration ??
      const Duration(seconds: 30) * (timeout?.scaleFactor ?? 1);

  bool runsOn(Iterable<String> variables) =>
      testOn == null || selects(testOn!, variables);

  Metadata merge(Metadata inner) => Metadata(
        skip: inner._skip ?? _skip,
        tags: {...tags, ...inner.tags},
        testOn: testOn != null && inner.testOn != null
            ? '($testOn) && (${inner.testOn})'
            : inner.testOn ?? testOn,
        retry: inner.retry ?? retry,
        timeout: switch (inner.timeout) {
          null => timeout,
          Timeout(duration: null, :final scaleFactor) => Timeout(
              limit * scaleFactor,
            ),
          final exact => exact,
        },
      );

  /// Adds the [settings] whose tag selectors match.
  Metadata withTagSettings(Map<String, Metadata> settings) => settings.entries
      .where((setting) => selects(setting.key, tags))
      .fold(this, (merged, setting) => merged.merge(setting.value));

  Map<String, Object?> toJson() => {
        'skip': _skip,
        'tags': tags.toList(),
        'testOn': testOn,
        'retry': retry,
        'timeout': [timeout?.duration?.inMicroseconds, timeout?.scaleFactor],
      };
}
