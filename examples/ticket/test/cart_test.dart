import 'package:cart/cart.dart';
import 'package:test/test.dart';

void main() {
  test('adds up its items', () {
    final cart = Cart();
    cart.add(Item('tea', cents: 450));
    cart.add(Item('cup', cents: 1200));
    expect(cart.totalCents, 1650);
  });
}
