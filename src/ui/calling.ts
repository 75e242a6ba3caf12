import { keepOffline } from './fetching';
import { settings } from './settings';
import { playSound } from './sound';

/** Only a secure page can have notifications. */
export const CAN_NOTIFY = 'Notification' in window && isSecureContext;

async function notify(title: string, body: string): Promise<void> {
  const options = { body, tag: 'dorehami', icon: 'icon-192.png' };
  // A phone shows only those of a service worker.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.active) await registration.showNotification(title, options);
  else new Notification(title, options).addEventListener('click', () => focus());
}

/** Gets the player's attention: a chime, a buzz, and from a hidden tab a notification if they have asked for those. */
export function callPlayer(title: string, body: string): void {
  playSound('turn');
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
  if (document.hidden && settings.value.notify && CAN_NOTIFY && Notification.permission === 'granted')
    notify(title, body).catch(() => {});
}

/** Says whether notifications are now on. */
export async function askToNotify(wanted: boolean): Promise<boolean> {
  const notifies = wanted && (await Notification.requestPermission()) === 'granted';
  settings.update({ notify: notifies });
  if (notifies) keepOffline();
  return notifies;
}
