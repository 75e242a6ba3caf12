/** The colour that lies `share` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows lean to violet and lights to cream, as pigments do. */
export function darker(colour: string, share = 0.3): string {
  return mix(colour, '#1a0f33', share);
}

export function lighter(colour: string, share = 0.3): string {
  return mix(colour, '#fffaea', share);
}
