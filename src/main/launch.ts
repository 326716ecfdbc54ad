import { readParameters } from './parameters.ts';

export const launch = readParameters(location.search);
