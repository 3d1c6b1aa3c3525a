import 'package:cart/cart.dart';
import 'package:checkout/checkout.dart';
import 'package:test/test.dart';

void main() {
  group('shipping', () {
    test('is charged on a small order', () {
      expect(shipping(Cart()..add(1000)), 495);
    });

    test('is free at the limit', () {
      expect(shipping(Cart()..add(5000)), 0);
    });
  });
}
