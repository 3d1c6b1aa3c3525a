export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.tools'],
  extensionsToTreatAsEsm: ['.ts', '.dart'],
  transform: { '\\.(ts|dart)$': '<rootDir>/__tests__/support/transform.mjs' },
  testTimeout: 300_000,
  maxWorkers: '100%',
};
