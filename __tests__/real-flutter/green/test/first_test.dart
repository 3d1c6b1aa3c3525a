import 'package:flutter_test/flutter_test.dart';
import 'package:green/greeting.dart';

void main() {
  testWidgets('greets the first', (tester) async {
    await tester.pumpWidget(greeting('first'));
    expect(find.text('first'), findsOneWidget);
  });
}
