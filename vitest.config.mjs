export default { test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000 } };
