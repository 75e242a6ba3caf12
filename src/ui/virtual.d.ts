declare module 'virtual:icons/*' {
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
