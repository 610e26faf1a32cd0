import type { Folder } from '../folder.ts';
import { actionStep, type ToolStep } from '../tool-steps.ts';
import { type DetectToolchain, versionFile } from '../toolchain.ts';

const LONG_TERM_RELEASES = [8, 17, 21, 25];
const NAMED_RELEASE =
  /(?:<(?:maven\.compiler\.(?:release|target)|java\.version|release)>|JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_)(?:1[._])?(\d+)/;

/** Maven, or else Gradle. A project with both has one set of tests. */
export const java: DetectToolchain = async (folder) => {
  const manifest = folder.first(
    'pom.xml',
    'build.gradle.kts',
    'build.gradle',
    'settings.gradle.kts',
    'settings.gradle',
  );
  if (manifest === undefined) return undefined;
  const steps = [await jdkStep(folder, await folder.read(manifest))];
  const shared = { manifest, inferred: true, steps, programs: /\b(mvnw?|gradlew?|javac?)\b/ };
  if (manifest === 'pom.xml')
    return { ...shared, name: 'maven', gates: { test: `${folder.has('mvnw') ? './mvnw' : 'mvn'} --batch-mode test` } };
  return { ...shared, name: 'gradle', gates: { test: `${folder.has('gradlew') ? './gradlew' : 'gradle'} check` } };
};

async function jdkStep(folder: Folder, manifest: string): Promise<ToolStep> {
  const file = await versionFile(folder, { '.java-version': /\S/, '.tool-versions': /^java\s/m });
  if (file) return actionStep('java', { 'java-version-file': file, distribution: 'temurin' });
  return actionStep('java', { 'java-version': String(releaseFor(manifest)), distribution: 'temurin' });
}

/** Build tools need 17, which still compiles for 8. Gradle's toolchains ask for one release exactly. */
function releaseFor(manifest: string): number {
  const named = Number(NAMED_RELEASE.exec(manifest)?.[1] ?? 17);
  if (named >= 17 && /JavaLanguageVersion|jvmToolchain/.test(manifest)) return named;
  const least = named < 8 ? 8 : Math.max(named, 17);
  return LONG_TERM_RELEASES.find((release) => release >= least) ?? named;
}
