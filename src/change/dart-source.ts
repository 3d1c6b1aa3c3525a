/** A mason template only looks like Dart. */
export function isDartSource(file = ''): boolean {
  return file.endsWith('.dart') && !file.split('/').includes('__brick__');
}
