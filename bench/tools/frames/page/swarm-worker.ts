import { serveGames } from "phosphor-arcade/game";
import { swarm } from "./swarm.ts";

serveGames([swarm]);
