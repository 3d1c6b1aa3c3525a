class Skip {
  const Skip([this.reason]);
  final String? reason;
}

class TestOn {
  const TestOn(this.expression);
  final String expression;
}

class Tags {
  const Tags(this.tags);
  final Iterable<String> tags;
}

class Retry {
  const Retry(this.count);
  final int count;
}

class Timeout {
  const Timeout(this.duration) : scaleFactor = 1;
  const Timeout.factor(this.scaleFactor) : duration = null;

  static const none = Timeout(Duration(days: 365));

  final Duration? duration;
  final num scaleFactor;
}
