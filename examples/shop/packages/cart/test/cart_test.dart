import 'package:cart/cart.dart';
import 'package:test/test.dart';

void main() {
  test('adds up its prices', () {
    final cart = Cart();
    cart.add(250);
    cart.add(100);
    expect(cart.total, 350);
  });

  test('refuses a negative price', () {
    expect(() => Cart().add(-1), throwsArgumentError);
  });
}
