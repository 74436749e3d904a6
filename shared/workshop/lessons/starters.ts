// The program that each lesson opens on. The files are in starters/lessons/.
import detourJavascript from "../../../starters/lessons/detour.mjs?raw";
import detourPython from "../../../starters/lessons/detour.py?raw";
import exitJavascript from "../../../starters/lessons/exit.mjs?raw";
import exitPython from "../../../starters/lessons/exit.py?raw";
import finishJavascript from "../../../starters/lessons/finish.mjs?raw";
import finishPython from "../../../starters/lessons/finish.py?raw";
import goldJavascript from "../../../starters/lessons/gold.mjs?raw";
import goldPython from "../../../starters/lessons/gold.py?raw";
import legalJavascript from "../../../starters/lessons/legal.mjs?raw";
import legalPython from "../../../starters/lessons/legal.py?raw";
import memoryJavascript from "../../../starters/lessons/memory.mjs?raw";
import memoryPython from "../../../starters/lessons/memory.py?raw";
import patternJavascript from "../../../starters/lessons/pattern.mjs?raw";
import patternPython from "../../../starters/lessons/pattern.py?raw";
import planJavascript from "../../../starters/lessons/plan.mjs?raw";
import planPython from "../../../starters/lessons/plan.py?raw";
import sightJavascript from "../../../starters/lessons/sight.mjs?raw";
import sightPython from "../../../starters/lessons/sight.py?raw";
import stepJavascript from "../../../starters/lessons/step.mjs?raw";
import stepPython from "../../../starters/lessons/step.py?raw";
import teamJavascript from "../../../starters/lessons/team.mjs?raw";
import teamPython from "../../../starters/lessons/team.py?raw";
import wallsJavascript from "../../../starters/lessons/walls.mjs?raw";
import wallsPython from "../../../starters/lessons/walls.py?raw";

export const LESSON_STARTERS = {
  step: { python: stepPython, javascript: stepJavascript },
  walls: { python: wallsPython, javascript: wallsJavascript },
  gold: { python: goldPython, javascript: goldJavascript },
  exit: { python: exitPython, javascript: exitJavascript },
  sight: { python: sightPython, javascript: sightJavascript },
  detour: { python: detourPython, javascript: detourJavascript },
  memory: { python: memoryPython, javascript: memoryJavascript },
  plan: { python: planPython, javascript: planJavascript },
  legal: { python: legalPython, javascript: legalJavascript },
  finish: { python: finishPython, javascript: finishJavascript },
  pattern: { python: patternPython, javascript: patternJavascript },
  team: { python: teamPython, javascript: teamJavascript },
};
