// Loaded before a server under test. Each SIGUSR2 puts its clock five minutes on.
const realNow = Date.now;
let aheadMs = 0;

Date.now = () => realNow() + aheadMs;
process.on('SIGUSR2', () => console.log(`The clock is ${(aheadMs += 300_000) / 60_000} minutes ahead`));
