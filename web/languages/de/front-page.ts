import type { Tables } from "../tables.ts";

export const frontPage: Tables["frontPage"] = {
  tagline: "Alte Spiele, gezeichnet von einem Lichtstrahl.",
  bestScore: "Rekord {score}",
  invitation: "In der Werkstatt: Zeichne ein Level, teste es sofort und teile es als Link.",
  make: "Bau ein Spiel",
  makeBlurb: "Dein eigenes Spiel kann dieses Gehäuse und unsere Physik haben. So entstand Peen.",
  library: "Sammlung",
  libraryBlurb: "Deine Sets, Spielstände, Entwürfe und Replays, und ein Backup von allem.",
  timeForBackup:
    "Du hast viel erreicht, das in keinem Backup ist. Exportiere eines in der Sammlung.",
  safariClears:
    "Safari löscht deine Punkte und Spielstände nach sieben Tagen ohne Besuch. Exportiere ein Backup in der Sammlung.",
  startsEmpty:
    "Eine installierte Kopie beginnt vielleicht leer. Wenn du im Browser gespielt hast, exportiere dort alles und importiere es in der Sammlung.",
  benchmark: "Tempo dieses Geräts messen",
  dropHint: "Hast du Level oder Disketten der Originale? Zieh sie auf diese Seite.",
  footer: "Freie Software unter der MIT-Lizenz. Punkte bleiben auf diesem Gerät.",
};
