import { mount } from "phosphor-arcade";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Arcade({ game, onScore }) {
  const spot = useRef(null);
  useEffect(() => {
    const arcade = mount(spot.current, { game });
    arcade.hooks({ score: ({ score }) => onScore(score) });
    return () => arcade.destroy();
  }, [game, onScore]);
  return <div ref={spot} />;
}

function App() {
  const [game, setGame] = useState("swarf");
  const [score, setScore] = useState(0);
  return (
    <>
      <select aria-label="Game" value={game} onChange={({ target }) => setGame(target.value)}>
        <option value="swarf">Swarf</option>
        <option value="blockbuster">Blockbuster</option>
        <option value="bouscule">Le Bouscule Tout</option>
      </select>
      <Arcade game={game} onScore={setScore} />
      <p>
        Score: <output>{score}</output>
      </p>
    </>
  );
}

createRoot(document.querySelector("#root")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
