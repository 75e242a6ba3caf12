import { FONT } from '../../scenes/common/theme';

/** A canvas doesn't wait for a font, so both scripts are loaded before anything is drawn. */
export async function fontsReady(): Promise<void> {
  await document.fonts.load(`700 16px ${FONT}`, 'Aآ').catch(() => {});
}
