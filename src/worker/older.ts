/** Formats 1 and 2 are a chunk of their own, fetched only when one of them is met. */
export const older = () => import('../legacy');
