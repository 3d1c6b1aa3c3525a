import 'item.dart';

class Cart {
  final _items = <Item>[];

  void add(Item item) => _items.add(item);

  int get totalCents => _items.fold(0, (sum, item) => sum + item.cents);
}
