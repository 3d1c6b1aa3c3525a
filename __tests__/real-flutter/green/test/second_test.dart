import 'package:flutter_test/flutter_test.dart';
import 'package:green/greeting.dart';

void main() {
  testWidgets('greets the second', (tester) async {
    await tester.pumpWidget(greeting('second'));
    expect(find.text('second'), findsOneWidget);
  });
}
