/** An Avatar who has grown these powers, and by default has no rank to spare. */
export const avatarWith = (powers = {}, spare = 0) => ({
  rank: Object.values(powers).reduce((total, level) => total + level, spare),
  powers: { water: 0, fire: 0, earth: 0, air: 0, ...powers },
});
