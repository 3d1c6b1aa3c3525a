import 'package:flutter/widgets.dart';
import 'package:flutter_test/flutter_test.dart';
import 'package:red/greeting.dart';

void main() {
  testWidgets('differs from its golden', (tester) async {
    await tester.pumpWidget(greeting('Hello'));
    await expectLater(find.byType(Text), matchesGoldenFile('dot.png'));
  });
}
