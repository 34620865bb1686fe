const en = {
  blurb: "Aim with one thumb, and hammer the blocks with a stream of shot.",
  help: "Aim, and fire a volley. A block’s number is the hits that it can take, and every block comes a row closer each turn. One that reaches the floor costs a life. The gun moves to where the first shot came down. Fire again to hurry a volley.",
  keys: "{@left} {@right} aim · {@fire} fires · {@menu} for help",
  sweep: "Clean sweep +{points}",
  shot: "One more shot in every volley",
  charge: "Bursts into a ring of shot",
  heat: "This volley strikes twice as hard",
  drill: "The next volley goes through the blocks",
};

const fr: typeof en = {
  blurb: "Visez d’un pouce, et martelez les blocs d’un jet de grenaille.",
  help: "Visez, puis tirez une salve. Le nombre d’un bloc indique les coups qu’il peut encaisser, et tous les blocs descendent d’un rang à chaque tour. Un bloc qui touche le sol coûte une vie. Le canon se place là où la première bille est retombée. Tirez de nouveau pour accélérer la salve.",
  keys: "{@left} {@right} viser · {@fire} tire · {@menu} pour l’aide",
  sweep: "Table rase +{points}",
  shot: "Une bille de plus à chaque salve",
  charge: "Éclate en une gerbe de billes",
  heat: "Cette salve frappe deux fois plus fort",
  drill: "La prochaine salve traverse les blocs",
};

const es: typeof en = {
  blurb: "Apunta con un pulgar y martillea los bloques con un chorro de granalla.",
  help: "Apunta y dispara una ráfaga. El número de un bloque indica los golpes que aguanta, y todos los bloques bajan una fila en cada turno. Si uno llega al suelo, pierdes una vida. El cañón se coloca donde cayó la primera bola. Dispara otra vez para acelerar la ráfaga.",
  keys: "{@left} {@right} apuntar · {@fire} dispara · {@menu} para ayuda",
  sweep: "Limpieza total +{points}",
  shot: "Una bola más en cada ráfaga",
  charge: "Estalla en un anillo de bolas",
  heat: "Esta ráfaga golpea el doble de fuerte",
  drill: "La próxima ráfaga atraviesa los bloques",
};

const pt: typeof en = {
  blurb: "Mire com um polegar e martele os blocos com um jato de granalha.",
  help: "Mire e dispare uma rajada. O número de um bloco indica os golpes que ele aguenta, e todos os blocos descem uma fileira a cada turno. Um bloco que chega ao chão custa uma vida. O canhão vai para onde a primeira bola caiu. Atire de novo para acelerar a rajada.",
  keys: "{@left} {@right} mirar · {@fire} atira · {@menu} para ajuda",
  sweep: "Limpeza total +{points}",
  shot: "Mais uma bola em cada rajada",
  charge: "Explode em um anel de bolas",
  heat: "Esta rajada bate com o dobro da força",
  drill: "A próxima rajada atravessa os blocos",
};

const de: typeof en = {
  blurb: "Ziel mit einem Daumen und hämmere mit einem Strahl Schrot auf die Blöcke.",
  help: "Ziel und feuere eine Salve. Die Zahl auf einem Block sagt, wie viele Treffer er aushält, und mit jedem Zug rücken alle Blöcke eine Reihe näher. Erreicht einer den Boden, kostet das ein Leben. Die Kanone rückt dorthin, wo der erste Ball gelandet ist. Feuere noch einmal, um die Salve zu beschleunigen.",
  keys: "{@left} {@right} zielen · {@fire} feuert · {@menu} für Hilfe",
  sweep: "Abgeräumt +{points}",
  shot: "Ein Ball mehr in jeder Salve",
  charge: "Platzt zu einem Ring aus Bällen",
  heat: "Diese Salve trifft doppelt so hart",
  drill: "Die nächste Salve durchschlägt Blöcke",
};

const id: typeof en = {
  blurb: "Bidik dengan satu jempol, dan hantam balok dengan semburan bola.",
  help: "Bidik, lalu tembakkan satu rentetan. Angka pada balok adalah jumlah pukulan yang bisa ditahannya, dan semua balok turun satu baris tiap giliran. Balok yang mencapai lantai mengambil satu nyawa. Meriam pindah ke tempat bola pertama jatuh. Tembak lagi untuk mempercepat rentetan.",
  keys: "{@left} {@right} bidik · {@fire} tembak · {@menu} bantuan",
  sweep: "Sapu bersih +{points}",
  shot: "Tambah satu bola di tiap rentetan",
  charge: "Meledak jadi lingkaran bola",
  heat: "Rentetan ini dua kali lebih keras",
  drill: "Rentetan berikutnya menembus balok",
};

export const WORDS = { en, fr, es, pt, de, id };
