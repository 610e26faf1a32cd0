import { type Contexts, interpolate, interpolateAll, isKnown } from './expressions.ts';
import type { ContainerSyntax } from './syntax.ts';

/** A service container, as a workflow writes it. */
export interface Service {
  image: string;
  env?: Record<string, string>;
  ports?: string[];
  options?: string;
  command?: string;
}

const USUAL_PORTS: [RegExp, number][] = [
  [/postg|pgvector|timescale/, 5432],
  [/mysql|mariadb/, 3306],
  [/redis|valkey/, 6379],
  [/mongo/, 27017],
  [/memcached/, 11211],
  [/rabbitmq/, 5672],
  [/elasticsearch|opensearch/, 9200],
];

/** A job's services, each on a fixed port of the runner. Undefined when one needs a secret, or a value that is not known. */
export function readServices(
  written: Record<string, ContainerSyntax>,
  contexts: Contexts,
): Record<string, Service> | undefined {
  const services: Record<string, Service> = {};
  for (const [name, { image, env, ports, options, command, credentials }] of Object.entries(written)) {
    const service: Service = { image: interpolate(image, contexts) };
    // An empty image is how a matrix entry goes without a service.
    if (service.image === '') continue;
    if (credentials) return undefined;
    const listed = ports.map((port) => interpolate(port, contexts).replace(/^(\d+)(\/tcp)?$/, '$1:$1'));
    const usual = USUAL_PORTS.flatMap(([kind, port]) => (kind.test(service.image) ? `${port}:${port}` : []));
    if (Object.keys(env).length > 0) service.env = interpolateAll(env, contexts);
    if (listed.length + usual.length > 0) service.ports = listed.length > 0 ? listed : usual;
    if (options)
      service.options = interpolate(options, contexts)
        .trim()
        .replace(/\s*\n\s*/g, ' ');
    if (command) service.command = interpolate(command, contexts);
    services[name] = service;
  }
  return isKnown(JSON.stringify(services)) ? services : undefined;
}

/** The ports of the runner on which the services listen. */
export function publishedPorts(services: Record<string, Service>): number[] {
  const mappings = Object.values(services).flatMap(({ ports = [] }) => ports);
  return [...new Set(mappings.map((mapping) => Number(mapping.split(':').at(-2))).filter((port) => port > 0))];
}

/** The `job` context, through which steps learn the services' ports. */
export function jobContext(services: Record<string, Service>): object {
  const portsOf = ({ ports = [] }: Service): object =>
    Object.fromEntries(ports.map((mapping) => mapping.replace('/tcp', '').split(':').slice(-2).reverse()));
  const entries = Object.entries(services).map(([name, service]) => [name, { ports: portsOf(service) }]);
  return { status: 'success', services: Object.fromEntries(entries) };
}

/** A job in a container reaches a service by its name. The work job has none, so there it is on localhost. */
export function onLocalhost(env: Record<string, string>, services: readonly string[]): Record<string, string> {
  const rehosted = Object.entries(env).map(([name, value]) => {
    if (/HOST|SERVER|ADDR/i.test(name) && services.includes(value.replace(/:\d+$/, '')))
      return [name, value.replace(/^[^:]+/, 'localhost')];
    const inUrl = /(?<=:\/\/|@)[\w-]+(?=:\d|\/|$)/g;
    return [name, value.replace(inUrl, (host) => (services.includes(host) ? 'localhost' : host))];
  });
  return Object.fromEntries(rehosted);
}
