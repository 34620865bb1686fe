import type { Tables } from "../tables.ts";

export const makePage: Tables["makePage"] = {
  heading: "Crea un juego",
  pitch:
    "Escribe las reglas y el dibujo, en un solo archivo. Tu juego ya tiene control táctil, teclas y mandos, sonido, marcas, guardado automático, repeticiones y un reto del día, y física para miles de bolas.",
  begin:
    "Estas órdenes crean un proyecto que ya se puede jugar. La guía, en inglés, va en el paquete: docs/cartridges.md.",
  examples:
    "Cada juego de abajo ejecuta el archivo que lo acompaña, y nada más. Toca uno para jugar.",
  source: "El código de {game}",
  lines: "{count} líneas",
  fullSize: "Jugar en grande",
  volley: "Las celdas son los ladrillos, y un rayo muestra dónde dará la primera bola.",
  pinball: "Cuerpos que empujan, cuerpos que se rompen y paletas que golpean con su impulso.",
  territory: "Con las capas, las bolas de cada bando sobrevuelan su terreno y pintan el del otro.",
  artillery: "Un suelo que se llena de cráteres, viento y obuses que estallan donde caen.",
  storm: "Cientos de balas en curva, que una sola llamada convierte en oro.",
};
