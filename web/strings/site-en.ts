/** The words of the site, which a page that embeds a game does not load. */
export const siteEn = {
  title: "Phosphor Arcade",
  tagline: "Old games, drawn by a beam of light.",
  allGames: "All games",
  play: "Play",
  bestScore: "Your best: {score}",
  finish: "Finish",
  glow: "Glow",
  footer: "Free software under the MIT licence. Scores stay on this device.",
  badAddress: "This address does not work: {reason}.",

  swarfBlurb:
    "The fasteners have worked loose and are coming down. Knock them out before your cover wears away.",
  swarfKeys: "← → move · Space fires · Enter starts and pauses · F fills the screen",
  swarfTouch: "Drag to move · tap or hold to fire",
};
