import { slotsOf } from "../../shared/lab/experiment.ts";
import { Conversation } from "../../shared/workshop/conversation.ts";
import { verdictOn } from "../../shared/workshop/lessons/verdict.ts";
import { RoundTerminal } from "../../web/pages/workshop/sandbox/terminal.ts";

/** One round as the workshop plays it, but in this thread. Unless `now` moves, no time passes. */
export function playRound(interpreter, code, order, now = () => 0) {
  const conversation = new Conversation(order);
  const exchanges = [];
  function hear({ lines }) {
    exchanges.push(...lines.flatMap(({ sent }) => conversation.say(sent) ?? []));
    return 0;
  }
  const terminal = new RoundTerminal({ code, order, isTraced: false }, hear, now);
  const exit = interpreter.run(code, terminal);
  terminal.flush();
  const problem = conversation.problemAfter(terminal.problem ?? exit.problem);
  return { order, exchanges, problem, conversation };
}

export function check(interpreter, lesson, code, seed, now) {
  const orders = lesson
    .experiments(seed)
    .flatMap((experiment) => slotsOf(experiment).map((slot) => ({ experiment, ...slot })));
  const rounds = orders.map((order) => {
    const { conversation, ...round } = playRound(interpreter, code, order, now);
    return { ...round, row: conversation.row("Your bot", 0, round.problem) };
  });
  return { ...verdictOn(lesson, code, rounds), played: rounds };
}
