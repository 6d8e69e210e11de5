// A hidden tab draws no frames, so the game asks afterwards how long to leave off its turn clock.

let earlierSpells = 0;
let hiddenSince = document.hidden ? performance.now() : undefined;

export function hiddenMillis() {
  return earlierSpells + (hiddenSince === undefined ? 0 : performance.now() - hiddenSince);
}

document.addEventListener("visibilitychange", () => {
  earlierSpells = hiddenMillis();
  hiddenSince = document.hidden ? performance.now() : undefined;
});
