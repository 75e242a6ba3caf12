/** The SVG path of a game-icons picture, in a square of 512. */
declare module 'virtual:icon/*' {
  const path: string;
  export default path;
}
