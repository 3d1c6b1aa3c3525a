import 'package:flutter_test/flutter_test.dart';
import 'package:red/greeting.dart';

void main() {
  testWidgets('fails on line 7', (tester) async {
    await tester.pumpWidget(greeting('Hello'));
    expect(find.text('Goodbye'), findsOneWidget);
  });
}
