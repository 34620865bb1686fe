const WORKER = "./standalone/worker.js";

// The policy can give out this one address, whatever it is asked for.
const policy = window.trustedTypes?.createPolicy("arcade-worker", {
  createScriptURL: () => WORKER,
});

PhosphorArcade.mount(document.querySelector("#spot"), {
  game: "swarf",
  createWorker: () => new Worker(policy?.createScriptURL("") ?? WORKER),
});
