import type { Consent } from '../dealer/proposal';

export const NO_CONSENT: Consent = { standIns: false, clock: 0 };

export function consentTo({ standIns, clock }: Consent): Consent {
  return { standIns, clock };
}

/** Stand-ins need three people. A longer clock is within a shorter one, and no clock is within any. */
export function covers(consent: Consent, settings: Consent, people: number): boolean {
  const clock = settings.clock === 0 || (consent.clock > 0 && settings.clock >= consent.clock);
  return clock && (consent.standIns || !settings.standIns || people < 3);
}

/** What two consents both allow. Whatever is switched off takes its consent with it. */
export function common(a: Consent, b: Consent): Consent {
  return { standIns: a.standIns && b.standIns, clock: a.clock > 0 && b.clock > 0 ? Math.max(a.clock, b.clock) : 0 };
}
