/** A new character with 5 in every stat, and these fields replaced. */
export const hero = (fields = {}) => ({
  name: 'Ada',
  level: 1,
  xp: 0,
  health: 100,
  stats: { might: 5, wits: 5, charm: 5 },
  buffs: {},
  restingSince: null,
  lastEncounterAt: 0,
  wins: 0,
  ...fields,
});
