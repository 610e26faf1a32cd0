import { attachmentsIn, readAttachments } from '../../github/issues/attachments.ts';
import { readImages } from '../../github/issues/images.ts';
import type { Conventions } from '../../loop/conventions.ts';
import { NOTES_DIRECTORY } from '../../loop/notes/notes.ts';
import type { Task } from '../../loop/prompt.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import {
  discussionBrief,
  filesBrief,
  handOffsBrief,
  leftOutRemarks,
  linkedBrief,
  triageBrief,
  wholeDiscussion,
} from '../../report/prompts/discussion.ts';
import { writtenOn } from '../../story/discussion.ts';
import type { Issue } from '../../story/issue.ts';
import { isStoryLabel } from '../../story/labels.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import type { StoryFacts } from '../../story/status.ts';
import { taskOf, textHash } from '../../story/task.ts';
import { DiscussionReader } from './discussion.ts';

const GIVEN = `${NOTES_DIRECTORY}/given`;
const DISCUSSION_FILE = `${GIVEN}/discussion.md`;

/** What comes with an issue's text: sections of the prompt, files, and remarks on what could not be given. */
interface Material {
  sections: string[];
  files: { path: string; bytes: Uint8Array }[];
  remarks: string[];
}

const NO_MATERIAL: Material = { sections: [], files: [], remarks: [] };

/** Puts together all that a story's agents are told of their task. */
export class Briefing {
  readonly #discussion: DiscussionReader;
  #material = NO_MATERIAL;
  /** Stands for what had been written when that was read. */
  #seen = '';
  #images: { body: string; material: Material } | undefined;
  #attached: { links: string; material: Material } | undefined;

  constructor(
    private readonly context: RepoContext,
    private readonly conventions: Conventions | undefined,
  ) {
    this.#discussion = new DiscussionReader(context);
  }

  get remarks(): string[] {
    return this.#material.remarks;
  }

  /** Reads what has been written since the last call, and says whether anything has. */
  async read(facts: StoryFacts, record: StoryRecord): Promise<boolean> {
    const { issue, pull } = facts;
    if (isRepair(record)) return false;
    const comments = writtenOn(issue, pull).map(({ id, editedAt, hidden }) => [id, editedAt, hidden]);
    const seen = JSON.stringify([
      textHash(issue),
      comments,
      issue.labelEvents.filter(({ label }) => isStoryLabel(label)),
    ]);
    if (seen === this.#seen) return false;
    const { said: all, leftOut } = await this.#discussion.own(facts, record.inbox);
    const requests = [...record.instructions, ...(record.fulfilled ?? [])];
    const said = all.filter(({ text }) => !requests.includes(text));
    const texts = [taskOf(issue).body, ...all.map(({ text }) => text), ...requests];
    const others = await this.#discussion.linked(facts, texts);
    const written: Material = {
      sections: [
        discussionBrief(said, DISCUSSION_FILE),
        linkedBrief(others.linked, DISCUSSION_FILE),
        handOffsBrief(await this.#discussion.handOffs(facts)),
        triageBrief(facts.triaged),
      ],
      files:
        said.length + others.linked.length > 0
          ? [{ path: DISCUSSION_FILE, bytes: Buffer.from(wholeDiscussion(said, others.linked)) }]
          : [],
      remarks: [
        ...leftOutRemarks([...leftOut, ...others.leftOut], others.unread),
        ...(texts.slice(1).some((text) => /!\[|<img/i.test(text))
          ? ['The agent was not given the images in comments. It gets those in the issue’s own text.']
          : []),
      ],
    };
    const parts = [await this.#readImages(issue), await this.#readAttached(texts), written];
    this.#material = {
      sections: parts.flatMap(({ sections }) => sections),
      files: parts.flatMap(({ files }) => files),
      remarks: parts.flatMap(({ remarks }) => remarks),
    };
    this.#seen = seen;
    return true;
  }

  task(issue: Issue, record: StoryRecord): Task {
    const { instructions, fulfilled = [], brief, reports } = record;
    const { sections, files } = this.#material;
    return {
      ...taskOf(issue),
      isRepair: isRepair(record),
      requests: reports ? { open: [], done: [...fulfilled, ...instructions] } : { open: instructions, done: fulfilled },
      sections: [...sections, brief],
      files,
      conventions: this.conventions,
    };
  }

  async #readImages(issue: Issue): Promise<Material> {
    if (this.#images?.body === issue.body) return this.#images.material;
    const images = (await readImages(this.context.github, issue)).map((image, i) => ({
      name: `the issue’s image ${i + 1}`,
      ...('problem' in image
        ? image
        : { path: `${NOTES_DIRECTORY}/images/${i + 1}.${image.extension}`, bytes: image.bytes }),
    }));
    this.#images = { body: issue.body, material: materialOf('The task’s images', images) };
    return this.#images.material;
  }

  async #readAttached(texts: readonly string[]): Promise<Material> {
    const links = attachmentsIn(texts, this.context.url);
    if (this.#attached?.links === links.join()) return this.#attached.material;
    const files = (await readAttachments(links)).map((file, i) => ({
      name: `the file \`${file.name}\``,
      ...('problem' in file
        ? { problem: file.problem }
        : { path: `${GIVEN}/${i + 1}-${file.name}`, bytes: Buffer.from(file.text) }),
    }));
    this.#attached = { links: links.join(), material: materialOf('Attached files', files) };
    return this.#attached.material;
  }
}

/** A repair needs its failure, and not all that was said of the task. */
function isRepair({ proven, rounds }: StoryRecord): boolean {
  return proven !== null && ['repair', 'update'].includes(rounds.at(-1)?.kind ?? '');
}

type Fetched = { name: string } & (Material['files'][number] | { problem: string });

function materialOf(title: Parameters<typeof filesBrief>[0], fetched: readonly Fetched[]): Material {
  const places = fetched.map((one) =>
    'problem' in one ? `unreadable, because ${one.problem} (${one.name})` : one.path,
  );
  return {
    sections: [filesBrief(title, places)],
    files: fetched.flatMap((one) => ('problem' in one ? [] : one)),
    remarks: fetched.flatMap((one) => ('problem' in one ? `The agent was not given ${one.name}: ${one.problem}.` : [])),
  };
}
