export * from '../../src/agreement/acts';
export * from '../../src/agreement/agreement';
export * from '../../src/agreement/ballot';
export * from '../../src/agreement/duty';
export * from '../../src/agreement/ending';
export * from '../../src/agreement/ledger';
