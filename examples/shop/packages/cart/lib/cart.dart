/// Things to buy. Prices are in cents.
class Cart {
  final _prices = <int>[];

  int get total => _prices.fold(0, (sum, price) => sum + price);

  void add(int price) {
    if (price < 0) throw ArgumentError.value(price, 'price', 'is negative');
    _prices.add(price);
  }
}
