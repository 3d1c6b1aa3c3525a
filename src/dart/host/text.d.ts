/** The bundler gives a Dart file as its text. */
declare module '*.dart' {
  const text: string;
  export default text;
}
