const MIN_LENGTH = 8;

/** The secret values that this process knows. They are masked by value, whatever they look like. */
export class Secrets {
  readonly #forms = new Set<string>();

  add(value: string | undefined): void {
    for (const part of (value ?? '').split(/\r?\n/).map((line) => line.trim())) {
      if (part.length < MIN_LENGTH || part.startsWith('-----')) continue;
      const base64 = (text: string): string => Buffer.from(text).toString('base64').replace(/=+$/, '');
      for (const form of [part, encodeURIComponent(part), base64(part), base64(`x-access-token:${part}`)])
        this.#forms.add(form);
    }
  }

  /** Adds the values of the variables whose names say that they are secret. */
  addFrom(environment: Readonly<Record<string, string | undefined>>): void {
    for (const [name, value] of Object.entries(environment)) {
      if (/(TOKEN|SECRET|PASSWORD|[_-]KEY)$/i.test(name)) this.add(value);
    }
  }

  redact(text: string): string {
    let result = text;
    for (const form of this.#forms) result = result.replaceAll(form, '***');
    return result;
  }
}
