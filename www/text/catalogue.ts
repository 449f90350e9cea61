// Every sentence of the page comes from here.

import { english } from "./english.js";

export type Catalogue = typeof english;

export const text: Catalogue = english;
