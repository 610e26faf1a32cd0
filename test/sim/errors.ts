/** A response other than success, thrown from anywhere in a handler. */
export class Refusal extends Error {
  constructor(status, message, { errors = undefined, headers = {} } = {}) {
    super(message);
    Object.assign(this, { status, errors, headers });
  }
}

export function found(value) {
  if (value === undefined) throw new Refusal(404, 'Not Found');
  return value;
}

export function invalid(resource, message, code = 'custom') {
  return new Refusal(422, 'Validation Failed', { errors: [{ resource, code, message }] });
}

export function withinBodyLimit(resource, body) {
  if ([...(body ?? '')].length > 65_536) throw invalid(resource, 'Body is too long (maximum is 65536 characters)');
}
