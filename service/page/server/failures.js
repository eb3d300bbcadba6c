// The ways in which something that the user asked for can fail.

import { say } from "../language.js";

/** @import { Fault } from "#api" */

/** What went wrong and what to do about it, in the user's terms. */
export class Trouble extends Error {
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
export class KeyNeeded extends Trouble {
  constructor() {
    super(say("A key is needed."), say("Try again when you have one."), true);
  }
}

/** The service's own problem document. */
export class Refused extends Trouble {
  /**
   * @param {number} status
   * @param {Fault[]} faults
   * @param {Headers} headers
   */
  constructor(status, faults, headers) {
    const isAboutTheInput = [400, 413, 415, 422].includes(status);
    super(say("That didn’t work."), faults[0].message, !isAboutTheInput);
    this.status = status;
    this.faults = faults;
    this.headers = headers;
    this.isAboutTheInput = isAboutTheInput;
  }
}

/**
 * For a `catch`: where the service refuses what it was sent, say so under this heading.
 * @type {(heading: string) => (error: unknown) => never}
 */
export const refusedAs = (heading) => (error) => {
  if (!(error instanceof Refused && error.isAboutTheInput)) throw error;
  throw new Trouble(heading, error.shown.advice);
};

/** @type {(error: unknown, ...codes: string[]) => error is Refused} */
export const isFault = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.faults[0].code);
