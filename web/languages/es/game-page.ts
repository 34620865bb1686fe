import type { Tables } from "../tables.ts";

export const gamePage: Tables["gamePage"] = {
  badAddress: "Esta dirección no funciona: {reason}.",
  embed: "Insertar",
};

export const embed: Tables["embed"] = {
  title: "Insertar este juego",
  about:
    "Pega esto en cualquier página: el mismo juego, con el mismo acabado y los mismos niveles.",
  fromDisc: "Pon phosphor-arcade.js, incluido en el paquete, junto a esa página.",
  snippet: "HTML para pegar",
  tooOld: "Este juego necesita un navegador más reciente.",
  copy: "Copiar",
  copied: "Copiado.",
  notCopied: "El texto está seleccionado: cópialo tú.",
  close: "Cerrar",
};
