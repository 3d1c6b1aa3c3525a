String farewell() => 'Bye';
