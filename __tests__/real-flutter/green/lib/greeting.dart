import 'package:flutter/widgets.dart';

Widget greeting(String name) => Text(name, textDirection: TextDirection.ltr);
