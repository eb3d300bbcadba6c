// The errors that the pages show to the user.

import { say } from "../app/language.js";
import { state } from "../app/store.js";

/** @import { Fault, Question } from "#api" */

/** What went wrong and what to do about it, in the user's terms. */
export class PageError extends Error {
  /**
   * @param {string} heading
   * @param {string} advice
   * @param {boolean} [canRetry] Whether trying again could help.
   */
  constructor(heading, advice, canRetry = false) {
    super(heading);
    this.shown = { heading, advice, canRetry };
  }
}

/** The service wants a key, and the user has given none. */
export class KeyNeeded extends PageError {
  constructor() {
    super(say("A key is needed."), say("Try again when you have one."), true);
  }
}

/** The service refused the request, and listed the faults in a problem document. */
export class Refused extends PageError {
  /**
   * @param {number} status
   * @param {Fault[]} faults
   * @param {Headers} headers
   * @param {Question[]} [questions] About a file that can be read in more than one way.
   */
  constructor(status, faults, headers, questions) {
    const isAboutTheInput = [400, 413, 415, 422].includes(status);
    const [{ message, pointer }] = faults;
    // A form's house rule is named by its label.
    const name = pointer?.replace("/options/", "") ?? "";
    const label = state.games.find(({ options }) => Object.hasOwn(options, name))?.options[name]
      .label;
    const advice = label ? say("{label}: {text}", { label, text: message }) : message;
    super(say("That didn’t work."), advice, !isAboutTheInput);
    this.status = status;
    this.faults = faults;
    this.headers = headers;
    this.questions = questions;
    this.isAboutTheInput = isAboutTheInput;
  }
}

/**
 * Makes a `catch` handler that rethrows a refusal of the input under this heading.
 * @type {(heading: string) => (error: unknown) => never}
 */
export const refusedAs = (heading) => (error) => {
  if (!(error instanceof Refused && error.isAboutTheInput)) throw error;
  throw new PageError(heading, error.shown.advice);
};

/** @type {(error: unknown, ...codes: string[]) => error is Refused} */
export const isFault = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.faults[0].code);
