// What the UI thread needs to know of our levels, without the levels. A test holds it to the files.

export const OUR_BOARD_COUNT = 12;

export const OUR_STAGE_NAMES = [
  "Sunrise",
  "Lighthouse",
  "Slot Machine",
  "Chimneys",
  "Sandwich",
  "Minefield",
  "Hourglass",
  "Wormhole",
  "Venetian",
  "Prism",
  "Ghost",
  "Racetrack",
  "Barbershop",
  "Sisyphus",
  "Jolly Roger",
  "Honeycomb",
  "Anvil",
  "Rocket",
  "Fuse",
  "Pinball",
  "Aqueduct",
  "Portcullis",
  "Jellyfish",
  "Vault",
  "Zip",
  "Mille-feuille",
];
