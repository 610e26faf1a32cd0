import type { StoredImage } from '../../loop/observed.ts';
import { errorMessage, onOneLine } from '../../text/strings.ts';
import { readEvidenceFolder } from '../../workspace/copy/evidence-folder.ts';
import type { Job } from '../job.ts';

const NAME_KEPT = 160;

/** Stores the images in the evidence folder. `refused` names what is not shown, and why. */
export async function takeImages(job: Job): Promise<{ images: StoredImage[]; refused: string[] }> {
  const { secrets, storeImages } = job;
  if (!storeImages) return { images: [], refused: [] };
  const shown = (text: string): string => onOneLine(secrets.redact(text), NAME_KEPT);
  const found = await readEvidenceFolder(job.copy, (text) => secrets.foundIn(text, '', { patterns: true }).length > 0);
  const refused = found.refused.map(shown);
  if (found.images.length === 0) return { images: [], refused };
  const files = found.images.map(({ name, type, bytes }, i) => ({
    name: shown(name),
    path: `${i + 1}.${type}`,
    bytes,
  }));
  try {
    const commit = await storeImages(files);
    return { images: files.map(({ name, path }) => ({ name, path, commit })), refused };
  } catch (error) {
    const why = shown(errorMessage(error));
    return { images: [], refused: [...files.map(({ name }) => `${name} (${why})`), ...refused] };
  }
}
