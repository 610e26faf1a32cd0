import type { Job } from '../engine/job.ts';
import type { Image } from '../github/issues/images.ts';
import { NOTES_DIRECTORY } from '../loop/notes/notes.ts';
import { imagesBrief } from '../report/prompts/briefs.ts';
import { writeUntrusted } from '../workspace/copy/untrusted-files.ts';

/** Saves the images where the agent can open them and no commit takes them, and says so in the task. */
export async function withImages(job: Job, images: readonly Image[]): Promise<Job> {
  if (images.length === 0) return job;
  const places: string[] = [];
  for (const [i, image] of images.entries()) {
    const place =
      'problem' in image
        ? `unreadable, because ${image.problem}`
        : `${NOTES_DIRECTORY}/images/${i + 1}.${image.extension}`;
    if ('bytes' in image) await writeUntrusted(job.copy.root, place, image.bytes);
    places.push(place);
  }
  return { ...job, task: { ...job.task, body: `${job.task.body}\n\n${imagesBrief(places)}` } };
}

export function imageProblems(images: readonly Image[]): string[] {
  return images.flatMap((image, i) =>
    'problem' in image ? `The agent was not given the issue’s image ${i + 1}: ${image.problem}.` : [],
  );
}
