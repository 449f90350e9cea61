import { reportPanics, sampleChecksum } from "../../build/lastmove.js";

const KNOWN_CHECKSUM = 2059899392;

/** Readies a new instance, and says if it runs right. Some browsers have had faults in SIMD. */
export function startUp(): boolean {
  reportPanics();
  return sampleChecksum() === KNOWN_CHECKSUM;
}
