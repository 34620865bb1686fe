import { connect } from "phosphor-arcade/worker";
import { scoreBoard } from "./app.js";
import { openLedger } from "./ledger.js";

const { PORT = 8080, DATABASE = "scores.db" } = process.env;
const ledger = openLedger(DATABASE, 100_000);
const app = scoreBoard({ ledger, engine: await connect(), mostWaiting: 16 });

// Only this machine can reach it. To go public, put it behind a proxy that limits each visitor.
const server = app.listen(PORT, "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
