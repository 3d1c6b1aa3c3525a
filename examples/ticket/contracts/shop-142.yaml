version: 1
title: SHOP-142 Discount codes

impact:
  files: [lib/src/cart.dart, lib/src/discount.dart, lib/cart.dart, test]
  packages: [cart]

criteria:
  - id: AC1
    text: The code WELCOME10 takes 10% off the total, rounded in the shopper's favour.
    graph:
      imports:
        added: [lib/src/cart.dart -> lib/src/discount.dart]
    specs:
      - test/discount_test.dart::WELCOME10 takes 10% off, rounded for the shopper

  - id: AC2
    text: An unknown code is refused, and the total stays as it was.
    patterns:
      - name: refuses-code
        require: throw UnknownCode($CODE)
        in: [lib]
        example: throw UnknownCode(code)
    specs:
      - test/discount_test.dart::an unknown code is refused

  - id: AC3
    text: Codes are never logged, and the rules still run in a browser.
    patterns:
      - name: no-print
        forbid: print($A)
        in: [lib]
        example: print('code $code');
    graph:
      imports:
        forbidden: [lib/** -> dart:io]
