import 'package:flutter_test/flutter_test.dart';
import 'package:green/greeting.dart';

void main() {
  testWidgets('greets the third', (tester) async {
    await tester.pumpWidget(greeting('third'));
    expect(find.text('third'), findsOneWidget);
  });
}
