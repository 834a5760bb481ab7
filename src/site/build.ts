import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Course, courseVersion } from '../course/course.ts';
import { Anchors } from './anchors.ts';
import { sharedAssets } from './assets.ts';
import { exerciseFiles } from './exercise-files.ts';
import { openHighlighter } from './highlight.ts';
import { Links } from './links.ts';
import type { Making, SiteFiles } from './making.ts';
import { MANIFEST, manifestOf } from './manifest.ts';
import { readOutline } from './outline.ts';
import { exercisePageFor } from './pages/exercise.ts';
import { frontPage } from './pages/front.ts';
import { layOut, type Page } from './pages/layout.ts';
import { type LessonPage, lessonPageFor } from './pages/lesson.ts';
import { linkedPage } from './pages/linked.ts';
import { searchPage } from './pages/search.ts';
import { playgroundPage, workPage } from './pages/tools.ts';
import { bundleScripts } from './scripts.ts';

export interface SiteOptions {
  /** Whether a learner can ask an exercise for its solution. */
  readonly solutions: boolean;
}

export interface Site {
  readonly files: SiteFiles;
  readonly warnings: readonly string[];
}

/** A course's whole site, in memory. */
export async function buildSite(course: Course, { solutions }: SiteOptions): Promise<Site> {
  const outline = await readOutline(course);
  const making: Making = {
    outline,
    version: await courseVersion(course),
    highlighter: await openHighlighter(),
    links: new Links(outline, solutions),
    anchors: new Anchors(),
    widgets: [],
    warnings: new Set(),
  };
  // Pages come first: they decide which widgets and which of the course's files are needed.
  const pages = await makePages(making).finally(making.highlighter.close);
  const scripts = await bundleScripts(making, solutions);
  const files: SiteFiles = new Map([
    ...pages,
    ...scripts.files,
    ...(await sharedAssets(scripts.packages)),
    ...(await exerciseFiles(outline, scripts.checks, solutions)),
  ]);
  files.set(MANIFEST, manifestOf([...files.keys()]));
  return { files, warnings: [...new Set([...making.warnings, ...making.anchors.warnings()])] };
}

async function makePages(making: Making): Promise<SiteFiles> {
  const { chapters, folder } = making.outline;
  const files: SiteFiles = new Map();
  const lessons: LessonPage[] = [];
  for (const chapter of chapters) lessons.push(await lessonPageFor(chapter, making));

  const pages: Page[] = [
    ...lessons,
    ...chapters.flatMap((chapter) =>
      chapter.tasks.map((task) => exercisePageFor(task, chapter, making)),
    ),
    await frontPage(making),
    searchPage(lessons, making),
    workPage(making),
  ];
  // A linked document may link to more, and a Map's iterator sees what is added on the way.
  for (const [file, linked] of making.links.wanted) {
    if (linked.as === 'copy') files.set(linked.page, await readFile(join(folder, file)));
    else pages.push(await linkedPage(file, linked, making));
  }
  if (making.widgets.length > 0) pages.push(playgroundPage(making));

  for (const page of pages) files.set(page.path, layOut(page, making));
  return files;
}
