import type { CliSettings } from '../../config/schema/cli.ts';
import type { Environment } from '../../process/environment.ts';

/** A cloud that serves models, and signs in with its own credentials. */
export interface Cloud {
  name: string;
  variables: readonly string[];
  /** Its files in the home, by the variable that may name another place. */
  files: Readonly<Record<string, string>>;
  hosts(environment: Environment): string[];
}

const BEDROCK: Cloud = {
  name: 'Amazon Bedrock',
  variables: [
    'AWS_REGION',
    'AWS_DEFAULT_REGION',
    'AWS_PROFILE',
    'AWS_ACCESS_KEY_ID',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_ROLE_ARN',
    'AWS_ROLE_SESSION_NAME',
    'AWS_CA_BUNDLE',
    'AWS_ENDPOINT_URL_BEDROCK_RUNTIME',
  ],
  files: {
    AWS_CONFIG_FILE: '.aws/config',
    AWS_SHARED_CREDENTIALS_FILE: '.aws/credentials',
    AWS_WEB_IDENTITY_TOKEN_FILE: '.aws/web-identity-token',
  },
  hosts({ AWS_REGION, AWS_DEFAULT_REGION }) {
    const region = AWS_REGION || AWS_DEFAULT_REGION || 'us-east-1';
    return ['bedrock', 'bedrock-runtime', 'sts'].map((service) => `${service}.${region}.amazonaws.com`);
  },
};

const VERTEX: Cloud = {
  name: 'Vertex AI',
  variables: [
    'GOOGLE_CLOUD_PROJECT',
    'GOOGLE_CLOUD_LOCATION',
    'GCLOUD_PROJECT',
    'CLOUD_ML_REGION',
    'ANTHROPIC_VERTEX_PROJECT_ID',
    'VERTEX_LOCATION',
    'GOOGLE_VERTEX_BASE_URL',
  ],
  files: { GOOGLE_APPLICATION_CREDENTIALS: '.config/gcloud/application_default_credentials.json' },
  hosts({ CLOUD_ML_REGION, GOOGLE_CLOUD_LOCATION, VERTEX_LOCATION }) {
    const regional = [CLOUD_ML_REGION, GOOGLE_CLOUD_LOCATION, VERTEX_LOCATION].flatMap((region) =>
      region ? `${region}-aiplatform` : [],
    );
    return ['aiplatform', ...regional, 'oauth2', 'sts', 'iamcredentials'].map((name) => `${name}.googleapis.com`);
  },
};

const AZURE: Cloud = {
  name: 'Microsoft Foundry',
  variables: [
    'ANTHROPIC_FOUNDRY_RESOURCE',
    'ANTHROPIC_FOUNDRY_BASE_URL',
    'ANTHROPIC_FOUNDRY_API_KEY',
    'AZURE_TENANT_ID',
    'AZURE_CLIENT_ID',
    'AZURE_CLIENT_SECRET',
  ],
  files: {},
  hosts: ({ ANTHROPIC_FOUNDRY_RESOURCE: resource }) => [
    'login.microsoftonline.com',
    ...(resource ? [`${resource}.services.ai.azure.com`] : []),
  ],
};

/** The variables that turn a backend to a cloud. */
const SWITCHES: readonly (readonly [string, string, Cloud])[] = [
  ['claude', 'CLAUDE_CODE_USE_BEDROCK', BEDROCK],
  ['claude', 'CLAUDE_CODE_USE_VERTEX', VERTEX],
  ['claude', 'CLAUDE_CODE_USE_FOUNDRY', AZURE],
  ['gemini', 'GOOGLE_GENAI_USE_VERTEXAI', VERTEX],
];

/** The cloud that a backend has been told to use. Only then is it given that cloud's credentials. */
export function cloudOf({ backend, model = '' }: CliSettings, environment: Environment): Cloud | undefined {
  if (backend === 'opencode' || backend === 'pi') {
    if (model.startsWith('amazon-bedrock/')) return BEDROCK;
    if (model.startsWith('google-vertex')) return VERTEX;
  }
  const isOn = (name: string): boolean => /^(1|true|yes|on)$/i.test(environment[name]?.trim() ?? '');
  return SWITCHES.find(([owner, name]) => owner === backend && isOn(name))?.[2];
}

export function usesVertex(environment: Environment): boolean {
  return cloudOf({ backend: 'gemini' }, environment) !== undefined;
}
