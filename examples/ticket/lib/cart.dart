export 'src/cart.dart';
export 'src/item.dart';
