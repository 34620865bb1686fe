// This file builds as it stands under Vite, webpack and esbuild.

import { mount } from "phosphor-arcade";

const arcade = mount(document.querySelector("#spot"), { game: "swarf", finish: "cobalt", seed: 7 });
arcade.hooks({
  score({ score }) {
    document.querySelector("output").value = score;
  },
});
