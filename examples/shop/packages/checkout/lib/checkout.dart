// Red on purpose: an unused import, an unformatted line, and a wrong limit.
import 'dart:math';

import 'package:cart/cart.dart';

/// Shipping is free from 50.00 on.
int shipping(Cart cart) => cart.total>5000 ? 0 : 495;
