// The panel that shows the picked mistake failing.
import { failureOfMistake, hasNarrator, lessonNamed } from "./lessons.js";
import { adjustPlace, place, showStepper } from "./navigation.js";
import {
  actionButton,
  byId,
  codeView,
  element,
  fileBar,
  literal,
  markLine,
  say,
  withCode,
} from "./view.js";

function watchMistake() {
  adjustPlace({ view: place.mistake, step: 0 });
  showStepper();
  byId("step").focus({ preventScroll: true });
}

export function drawMistake() {
  const panel = byId("mistake");
  const lesson = lessonNamed(place.mistake);
  panel.hidden = !lesson;
  if (!lesson) return;

  const { rooms, misjudged, expected, returned } = failureOfMistake(lesson.name);
  const isOneWrongValue = returned.length === expected.length;
  const verdict = isOneWrongValue
    ? say("kPageMisjudges", misjudged + 1, returned[misjudged])
    : say("kPageWrongLength", returned.length);
  const code = codeView(lesson.source);
  const story = element(
    "div",
    "",
    element("h2", "", say("kPageMistakeTitle")),
    element("p", "", element("b", "", ...withCode(lesson.explanation))),
    element("p", "", ...withCode(say("kFix", lesson.fix))),
    element("p", "answer-0", verdict),
    literal("places", JSON.stringify(rooms).replaceAll(",", ", ")),
    literal(say("kExpected"), `[${expected.join(", ")}]`),
    literal(say("kReturned"), `[${returned.join(", ")}]`, false),
    hasNarrator(lesson.name) ? actionButton("watch", say("kPageWatch"), watchMistake) : "",
  );
  panel.replaceChildren(story, element("div", "", fileBar(lesson.file, code), code));
  markLine(code, lesson.line);
}
