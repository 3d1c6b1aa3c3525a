class Item {
  Item(this.name, {required this.cents});

  final String name;
  final int cents;
}
