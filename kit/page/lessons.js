// What the kit knows of each mistake.
import { app } from "./view.js";

/** @param {string} name */
export const lessonNamed = (name) => app.contents.mistakes.find((lesson) => lesson.name === name);

/** @param {string} name */
export const hasNarrator = (name) =>
  app.contents.algorithms.some((algorithm) => algorithm.name === name);

/** @type {(name: string) => MistakeFailure} */
export const failureOfMistake = (name) => JSON.parse(app.kit.failureOfMistake(name));

/** Its call, with the room that it gets wrong open. @param {string} name */
export function placeOfMistake(name) {
  const { rooms, misjudged } = failureOfMistake(name);
  return { rooms: rooms.map((rows) => rows.join("")), open: misjudged, mistake: name, step: null };
}
