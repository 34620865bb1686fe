import { serveGames } from "phosphor-arcade/game";
import game from "./game.ts";

serveGames([game]);
