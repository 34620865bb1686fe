const [arcade, name, notice, list] = ["phosphor-arcade", "input", "[role=status]", "ol"].map(
  (selector) => document.querySelector(selector),
);
const say = (text) => notice.replaceChildren(text);

async function ask(path, options) {
  const response = await fetch(path, options);
  // The queue was full. The seed is still good, so nothing is lost by waiting.
  if (response.status === 503) {
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return ask(path, options);
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Shows the board, and gets a fresh seed for the next game. */
async function prepare() {
  // A name is the player's own text, so it goes in as text and never as HTML.
  const rows = (await ask("scores")).map(({ name, score }) =>
    Object.assign(document.createElement("li"), { textContent: `${name}: ${score}` }),
  );
  list.replaceChildren(...rows);
  arcade.update(await ask("setups", { method: "POST" }));
}

async function send({ replay }) {
  const path = `scores?${new URLSearchParams({ name: name.value.trim() || "Anonymous" })}`;
  await ask(path, { method: "POST", body: replay }).then(
    ({ score }) => say(`The server played your game again, and also scored ${score}.`),
    (error) => say(`That game is not on the board: ${error.message}`),
  );
  await prepare();
}

const complain = (error) => say(error.message);
arcade.addEventListener("arcade-over", ({ detail }) => send(detail).catch(complain));
prepare().catch(complain);
