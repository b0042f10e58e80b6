import { SHEET_LENGTH } from '../engine/story/sheets.ts';

export const LIMITS = {
  bytes: 2_000_000,
  /** The size of a member's story once compiled. */
  storedBytes: 600_000,
  /** These four bound the reading of YAML. They are counts and not times, so every machine gives the same verdict. */
  nesting: 32,
  listLength: 30_000,
  /** Keys, list entries and opening brackets. */
  entries: 250_000,
  /** As YAML splits the text: each value, mark, run of spaces and line break. */
  tokens: 900_000,
  /** Pieces of Twine markup read, and steps made of them. */
  twineWork: 3_000_000,
  passages: 2000,
  flags: 200,
  choices: 15,
  roles: 12,
  standing: 20,
  variables: 200,
  /** The most states that are played. With variables they are often endless, so that limit is lower. */
  states: 100_000,
  statesWithVariables: 10_000,
  /** The most problems that one check reports. */
  problems: 100,
  passageLength: SHEET_LENGTH,
  /** What a choice takes beside its text: its number, its tally and what it needs. */
  choiceOverhead: 100,
  checkOverhead: 30,
  /** The end screen also lists the path, the flags and the reward. */
  endingLength: 1600,
};
