/** One connection to one other browser, for as long as it lasts. */
export type Link = number;

/**
 * `searching`: registered and dialling. `no-broker`: the broker can't be reached. `no-route`: somebody answered
 * through the broker, but no connection to them could be made. `no-webrtc`: this browser has none.
 */
export type Reach = 'connecting' | 'searching' | 'no-broker' | 'no-route' | 'no-webrtc';

/** The site's relays, and by how many seconds our clock is behind the site's. */
export interface RelayList {
  urls: string[];
  skew: number;
}

/** The broker ids between which a link was made. */
export interface Ends {
  ours: string;
  theirs: string;
}

export interface TransportEvents {
  opened(link: Link, ends: Ends): void;
  received(link: Link, data: Uint8Array): void;
  closed(link: Link): void;
  reach(reach: Reach): void;
  relays?(list: RelayList): void;
  /** The device has woken or gone online, so its old sockets may be dead. */
  woke?(): void;
}

/** Carries bytes between the browsers that meet at some broker ids. It trusts and understands nothing. */
export interface Transport {
  start(slots: string[], events: TransportEvents): void;
  /** The ids to dial from now on. At first they are the slots. */
  aim(ids: string[]): void;
  send(link: Link, data: Uint8Array): void;
  close(link: Link): void;
  stop(): void;
}
