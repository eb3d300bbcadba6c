// The suits and the crowns, drawn once for every card to use.

import { el, memo } from "./dom.js";

const OUTLINES = {
  "suit-S": [
    "M50 2C38 24 6 42 6 63c0 20 26 26 40 8-1 12-5 21-13 27h34c-8-6-12-15-13-27 14 18 40 12 40-8C94 42 62 24 50 2z",
  ],
  "suit-H": ["M50 97C38 74 4 54 4 29 4 2 42-4 50 25 58-4 96 2 96 29c0 25-34 45-46 68z"],
  "suit-D": ["M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z"],
  "suit-C": [
    "M43 40h14l4 18h-7c0 20 4 33 13 40H33c9-7 13-20 13-40h-7z",
    "M28 25a22 22 0 1 0 44 0a22 22 0 1 0-44 0z",
    "M2 59a22 22 0 1 0 44 0a22 22 0 1 0-44 0z",
    "M54 59a22 22 0 1 0 44 0a22 22 0 1 0-44 0z",
  ],
  "court-K": [
    "M12 76 4 30l25 20 21-30 21 30 25-20-8 46zM12 82h76v10H12zM47 0h6v6h6v6h-6v12h-6V12h-6V6h6z",
  ],
  "court-Q": [
    "M18 76 7 36l19 22 3-34 13 30 8-38 8 38 13-30 3 34 19-22-11 40zM18 82h64v8H18z",
    "M1 32a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    "M23 20a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    "M44 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    "M65 20a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    "M87 32a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
  ],
  "court-J": [
    "M16 76C-4 60 20 40 50 40s54 20 34 36zM16 82h68v9H16zM52 36C56 16 74 4 96 4 92 24 76 36 52 36z",
  ],
};

export const sprites = memo(() => {
  const symbols = Object.entries(OUTLINES).map(([id, outlines]) => {
    const paths = outlines.map((d) => el("path", { d }));
    return el("symbol", { id, viewBox: "0 0 100 100" }, paths);
  });
  return el("svg.sprites", { "aria-hidden": "true" }, symbols);
});
