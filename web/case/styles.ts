import body from "./case.css?inline";
import glass from "./glass.css?inline";
import keys from "./keys.css?inline";
import leftHanded from "./left-handed.css?inline";
import offers from "./offers.css?inline";
import panel from "./panel.css?inline";
import wide from "./wide.css?inline";

export const CASE_CSS = body + panel + keys + offers + glass + wide + leftHanded;
