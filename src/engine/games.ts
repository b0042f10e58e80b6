// Every game that is played on a gathering. Each brings its kind of record.
export { expeditionGame } from './expedition/game.ts';
export { mysteryGame } from './mystery/game.ts';
export { storyGame } from './story/game.ts';
export { taleGame } from './tale/game.ts';
