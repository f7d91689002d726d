// Scrolls to a block that was just added. The engine does not say where a block is, so the pictures are compared.
import { useState } from "preact/hooks";
import type { Page, Source } from "../../../viewer/types.js";
import { sourceOf, type Subject } from "../engine";

const DPI = 24;
const MOST_PAGES = 100;
/** Some browsers add noise to the pixels that a page reads. */
const NOISE = 16;

async function pixelsOf(source: Source, page: Page | undefined): Promise<Uint8ClampedArray | undefined> {
  const png = page && (await source.picture(page, DPI));
  if (!png) return undefined;
  const picture = await createImageBitmap(new Blob([png]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas?.drawImage(picture, 0, 0);
  return canvas?.getImageData(0, 0, picture.width, picture.height).data;
}

/** The first page that differs, and how far down it does, from 0 to 1. */
async function firstChange(before: Source, after: Source): Promise<{ index: number; down: number } | undefined> {
  const { pages = [] } = await after.pages(0, MOST_PAGES);
  const { pages: earlier = [] } = await before.pages(0, MOST_PAGES);
  const page = pages.find(({ id, index }) => id !== earlier[index]?.id);
  if (!page) return undefined;
  const [old, now] = [await pixelsOf(before, earlier[page.index]), await pixelsOf(after, page)];
  const at = old && now?.findIndex((value, at) => Math.abs(value - (old[at] ?? 0)) > NOISE);
  return { index: page.index, down: old && at ? Math.max(0, at) / old.length : 0 };
}

function following() {
  const boxes: HTMLElement[] = [];
  let before: Subject | undefined;
  return {
    onPage: (box: HTMLElement, { index }: Page) => void (boxes[index] = box),
    /** Hears how the game was without the block. */
    onBlock: (subject: Subject) => void (before = subject),
    /** Call it when the pages have caught up. They stay where they are if the block is well in view. */
    turn: async (after: Subject, material: string) => {
      const old = before;
      before = undefined;
      const change = old && (await firstChange(sourceOf(old, material), sourceOf(after, material)));
      const box = change && boxes[change.index];
      const desk = box?.closest(".viewer-desk");
      if (!change || !box || !desk) return;
      const { top, height } = box.getBoundingClientRect();
      const below = top + change.down * height - desk.getBoundingClientRect().top;
      if (below < 0 || below > desk.clientHeight * 0.75) desk.scrollBy(0, below - desk.clientHeight / 3);
    },
  };
}

export const useFollowing = () => useState(following)[0];
