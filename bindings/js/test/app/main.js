import { generate, rate, solve } from "ninefold";

const { puzzle } = generate({ level: "hard", seed: 1 });
document.querySelector("output")?.append(`${solve(puzzle)} ${rate(puzzle).level}`);
