import { packagePath } from '../../src/paths.ts';

/** The small world that tests of the rules and screens play in. Stories and art are still the shipped ones. */
export const FROZEN_WORLD = packagePath('test/world');

/** For checking a story that names nothing outside itself. */
export const NO_NAMES = { items: [], pictures: [], landmarks: [], waters: [], encounters: [] };
