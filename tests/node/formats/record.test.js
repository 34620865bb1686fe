import { inspect, readRecord, writeRecord } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { thrown } from "../../support/play.js";
import { bytesOf } from "./support.js";

const recordOf = (name, encoding = "latin1") => bytesOf(` 1200          ${name}\r\n\x1a`, encoding);

test.each([
  ["H\xe1l\xebne", "Hélène"],
  ["I\xf9aki \xc0LVAREZ", "Iñaki ÁLVAREZ"],
  ["H{l}ne", "Hélène"],
  ["Ren{e Fran\\ois", "Renée François"],
  ["Nu|ez", "Nuñez"],
  ["{ace} a@b.fr", "{ace} a@b.fr"],
])("the PCW's %j is %s", (written, name) => {
  expect(inspect(recordOf(written), "RECORD.BUT")).toEqual({ kind: "record", score: 1200, name });
});

test("a name is written in the PCW's letters, however its accents were typed", () => {
  const expected = recordOf("H\xe1l\xebne");
  for (const name of ["Hélène", "Hélène".normalize("NFD")]) {
    expect(writeRecord({ score: 1200, name }).slice(0, expected.length)).toEqual(expected);
  }
});

test.each(["Ÿß¿ñ£", "Łukasz é", "山田", "É«"])("%s comes back from a record", (name) => {
  expect(readRecord(writeRecord({ score: 1, name })).name).toBe(name);
});

test("the first release wrote UTF-8, and that still opens", () => {
  expect(readRecord(recordOf("Hélène", "utf8")).name).toBe("Hélène");
});

test.each(["1200;José Luis", '"1200","José Luis"', "1200,José Luis,,\n,,,", "1200\tJosé Luis"])(
  "%j, from a spreadsheet, is the same record",
  (text) => {
    expect(inspect(bytesOf(text))).toEqual({ kind: "record", score: 1200, name: "José Luis" });
  },
);

test.each([
  ["1 200;José", 'f, line 1: expected a score, not "1 200"'],
  ["7 1 25o0 900 3", 'f, number 3: score is "25o0", expected 0 to 2000000000'],
  ["", "f: it is empty"],
])("%j is not taken for a record", (text, message) => {
  expect(thrown(() => inspect(bytesOf(text), "f")).message).toBe(message);
});
