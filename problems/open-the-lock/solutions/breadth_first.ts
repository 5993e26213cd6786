// Breadth-first over the settings of the lock, each taken as a number from 0 to 9999.
//
// Idea: a setting is a vertex, and a turn of one wheel is an edge. A number indexes an array.
// Time: O(10^w * w) for w wheels. Space: O(10^w).

const SETTINGS = 10_000;
const UNREACHED = -1;

function openLock(deadends: string[], target: string): number {
    const dead = new Set(deadends.map(Number));
    // Trap: the start may be a dead end itself.
    if (dead.has(0)) return -1;
    const turns = new Int32Array(SETTINGS).fill(UNREACHED);
    turns[0] = 0;
    const queue = [0];
    // A loop over an array also visits what is pushed meanwhile, so nothing need be shifted.
    // Invariant: the turns never fall from one setting in the queue to the next.
    for (const setting of queue) {
        if (setting === Number(target)) return turns[setting];
        for (let place = 1; place < SETTINGS; place *= 10) {
            // Trap: `/` does not round.
            const digit = Math.floor(setting / place) % 10;
            // Trap: -1 % 10 is -1. Nine turns up are one turn down.
            for (const up of [1, 9]) {
                const turned = setting + (((digit + up) % 10) - digit) * place;
                if (turns[turned] === UNREACHED && !dead.has(turned)) {
                    turns[turned] = turns[setting] + 1;
                    queue.push(turned);
                }
            }
        }
    }
    return -1;
}
